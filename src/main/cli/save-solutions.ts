import type { Pack } from '../../shared/packs/pack';
import { BadInput, checkFolderOf } from './output';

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
export function withSolutions(latest: Pack, searched: Pack, found: ReadonlyMap<number, string>): Pack {
  const byBoard = new Map(
    [...found].map(([number, lurd]) => [searched.levels[number - 1]?.board.join('\n'), lurd]),
  );
  const levels = latest.levels.map((level, index) => {
    const lurd = latest === searched ? found.get(index + 1) : byBoard.get(level.board.join('\n'));
    if (lurd === undefined || level.solutions.some((known) => known.lurd === lurd)) return level;
    return { ...level, solutions: [...level.solutions, { title: 'Solution (solver)', lurd }] };
  });
  return { ...latest, levels };
}
