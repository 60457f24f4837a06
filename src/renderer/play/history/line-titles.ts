import type { Run } from '../../../shared/history/move-tree';
import { t } from '../../../shared/messages/text';
import type { Step } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import type { LineSummary } from '../../../shared/sokoban/lines/summary';

export interface TitledLine extends LineSummary {
  title: string;
}

const numbered = (number: number): string => t('lineNumbered', { number });

/** A line goes by its name, or else by its number. A name that a merge or an import has brought twice is changed. */
export function withTitles(game: Game, entries: readonly LineSummary[]): TitledLine[] {
  const named = game.history.lines.filter(({ name }) => name !== null);
  const names = new Set(named.map(({ name }) => name));
  const numbers = game.lineNumbers.assign(entries, (number) => names.has(numbered(number)));
  const titles = new Map<Run<Step>, string>([...numbers].map(([line, number]) => [line, numbered(number)]));
  const taken = new Set(titles.values());
  for (const line of named) {
    const name = line.name as string;
    line.name = taken.has(name) ? unlike(name, new Set([...taken, ...names])) : name;
    taken.add(line.name);
    titles.set(line, line.name);
  }
  return entries.map((entry) => ({ ...entry, title: titles.get(entry.line) as string }));
}

/** The name itself if it is free, and otherwise with a number after it. */
export function unlike(name: string, taken: ReadonlySet<string | null>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = t('lineNameAgain', { name, number });
  return free;
}
