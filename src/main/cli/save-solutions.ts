import type { Pack } from '../../shared/sokoban/pack';
import { checkSourceIsSpared } from '../pack-source-guard';
import { writePack } from '../write-pack';
import { orStop } from './input';
import { BadInput, checkFolderOf, tell } from './output';

/** Refuses a file before the search, rather than after it. */
export async function checkSolutionsFile(file: string, source: string, pack: Pack): Promise<void> {
  if (!/\.(sok|xsb|txt)$/i.test(file))
    throw new BadInput(
      `could not write ${file}: to hold solutions, its name has to end in .sok, .xsb or .txt`,
    );
  await checkFolderOf(file);
  orStop(await checkSourceIsSpared(source, file, pack.warnings), `could not write ${file}`);
}

/** Writes every level, solved or not, so that they keep their numbers and a pack can safely replace itself. */
export async function saveSolutions(
  file: string,
  pack: Pack,
  found: ReadonlyMap<number, string>,
): Promise<void> {
  const levels = pack.levels.map((level, index) => {
    const lurd = found.get(index + 1);
    if (lurd === undefined || level.solutions.some((known) => known.lurd === lurd)) return level;
    return { ...level, solutions: [...level.solutions, { title: 'Solution (solver)', lurd }] };
  });
  const { losses } = orStop(await writePack(file, { ...pack, levels }), `could not write ${file}`);
  for (const loss of losses) tell('warning', loss);
}
