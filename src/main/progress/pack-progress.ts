import type { PackLevel } from '../../shared/packs/pack';
import type { Mark, PackMarks } from '../../shared/progress/ranking';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { readMarks } from './marks';
import { identityOf } from './record-files';

export function identityOfEntry({ board }: PackLevel): string | null {
  const level = parseLevel(board);
  return level.ok ? identityOf(puzzleOf(level.value).board) : null;
}

export async function marksOfPack(dataFolder: string, levels: readonly PackLevel[]): Promise<PackMarks> {
  const numbers = new Map<string, number[]>();
  for (const [index, entry] of levels.entries()) {
    const identity = identityOfEntry(entry);
    if (!identity) continue;
    numbers.set(identity, numbers.get(identity) ?? []);
    numbers.get(identity)?.push(index + 1);
  }
  const all = await readMarks(dataFolder, (identity) => numbers.has(identity));
  const marks = [...all].flatMap(([identity, mark]) =>
    (numbers.get(identity) ?? []).map((number): [number, Mark] => [number, mark]),
  );
  return { marks, twins: [...numbers.values()].filter((group) => group.length > 1) };
}
