import { count } from '../../shared/base/words';
import { type Progress, ProgressBar, tell } from './output';
import type { SearchThreads } from './search';

interface Work<Item, Entry> {
  search(item: Item): Promise<Entry>;
  print(entry: Entry): Promise<void>;
  /** For the progress bar, such as `3 of 9 solved`. */
  summary(finished: number): string;
}

/**
 * Searches levels side by side, and prints each as soon as those before it are printed. Returns false if Ctrl+C
 * left some untried.
 */
export async function searchEach<Item extends { number: number }, Entry>(
  levels: readonly Item[],
  options: { time: number; threads: number },
  threads: SearchThreads,
  work: Work<Item, Entry>,
): Promise<boolean> {
  const entries: (Entry | undefined)[] = [];
  const startTimes = new Map<number, number>();
  let finished = 0;
  let printed = 0;
  const bar = new ProgressBar((): Progress => {
    const shares = [...startTimes.values()].map((time) =>
      Math.min(1, (Date.now() - time) / 1000 / options.time),
    );
    return {
      share: shares.reduce((sum, share) => sum + share, finished) / levels.length,
      text: `${work.summary(finished)}, now level ${[...startTimes.keys()].join(', ')}`,
    };
  });
  const waiting = levels.entries();
  const takeLevels = async (): Promise<void> => {
    for (const [index, level] of waiting) {
      if (threads.isInterrupted) return;
      startTimes.set(level.number, Date.now());
      entries[index] = await work.search(level);
      startTimes.delete(level.number);
      finished++;
      for (let next = entries[printed]; next; next = entries[printed]) {
        printed++;
        bar.hide();
        await work.print(next);
      }
    }
  };
  await Promise.all(Array.from({ length: options.threads }, takeLevels)).finally(() => bar.close());
  if (finished < levels.length)
    tell('warning', `stopped with ${count(levels.length - finished, 'level')} not tried.`);
  return finished === levels.length;
}

/** A number, a word, figures and the moves. The widths are fixed, since a row is printed before the later ones are known. */
export function makeRow(cells: readonly (string | number | null)[]): string {
  const [number = '', status = '', ...rest] = cells.map((cell) => String(cell ?? ''));
  const figures = rest.slice(0, -1).map((cell) => cell.padStart(7));
  return [number.padStart(6), status.padEnd(10), ...figures, rest.at(-1)].join('  ').trimEnd();
}
