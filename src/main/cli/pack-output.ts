import { statSync } from 'node:fs';
import type { Message } from '../../shared/messages/message';
import { textOf } from '../../shared/messages/text';
import type { Pack } from '../../shared/packs/pack';
import { stampOf } from '../files/file-system';
import { type WrittenPack, writePack } from '../files/pack-files';
import { loadPack, orStop, type PackOptions, readSource } from './input';
import { BadInput, checkFolderOf, tell } from './output';

/** After that, a file that keeps changing is replaced, and kept as a copy. */
const MOST_READINGS = 5;

export interface PackInHand {
  pack: Pack;
  /** Writes what `change` makes of the pack, and gives sentences on what the format could not hold. */
  write(change: (pack: Pack) => Pack): Promise<Message[]>;
}

/** For a command that writes what it has read. If that is the same file, a change made to it meanwhile is taken in. */
export async function loadForWriting(from: string, to: string, options: PackOptions): Promise<PackInHand> {
  const isSameFile = identityOf(to) !== null && identityOf(to) === identityOf(from);
  let stamp = stampOf(to);
  let pack = await loadPack(from, options);
  async function write(change: (pack: Pack) => Pack): Promise<Message[]> {
    for (let readings = 1; isSameFile && readings < MOST_READINGS; readings++) {
      const written = orStop(await writePack(to, change(pack), { stamp }), `could not write ${to}`);
      if (written) return tellOf(to, written);
      stamp = stampOf(to);
      const again = await readSource(to, options);
      if (!again.ok) break;
      pack = again.value;
      tell('warning', `${to} was changed meanwhile, and has been read again.`);
    }
    return writeOut(to, change(pack));
  }
  return { pack, write };
}

/** Gives sentences on what the format could not hold. */
export async function writeOut(file: string, pack: Pack): Promise<Message[]> {
  return tellOf(file, orStop(await writePack(file, pack), `could not write ${file}`));
}

function tellOf(file: string, { losses, oldCopy }: WrittenPack): Message[] {
  for (const loss of losses) tell('warning', textOf(loss));
  if (oldCopy)
    tell('warning', `the new ${file} lacks some of what the old one held, which is kept as ${oldCopy}.`);
  return losses;
}

/** The same for every name and link of a file. */
function identityOf(path: string): string | null {
  if (stampOf(path) === null) return null;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

/** Refuses a file before the search, rather than after it. */
export async function checkSolutionsFile(file: string): Promise<void> {
  if (!/\.(sok|xsb|txt)$/i.test(file))
    throw new BadInput(
      `could not write ${file}: to hold solutions, its name has to end in .sok, .xsb or .txt`,
    );
  await checkFolderOf(file);
}

/**
 * Adds to `latest` what was found, by level number, for `searched`. Levels are matched by board, since the file
 * may have been edited in between.
 */
export function withSolutions(
  latest: Pack,
  searched: Pack,
  found: ReadonlyMap<number, string>,
  finder: 'solver' | 'optimizer',
): Pack {
  const byBoard = new Map(
    [...found].map(([number, lurd]) => [searched.levels[number - 1]?.board.join('\n'), lurd]),
  );
  const levels = latest.levels.map((level, index) => {
    const lurd = latest === searched ? found.get(index + 1) : byBoard.get(level.board.join('\n'));
    if (lurd === undefined || level.solutions.some((known) => known.lurd === lurd)) return level;
    return { ...level, solutions: [...level.solutions, { title: `Solution (${finder})`, lurd }] };
  });
  return { ...latest, levels };
}
