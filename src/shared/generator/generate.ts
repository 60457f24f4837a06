import { Random } from '../random';
import { fail, ok, type Result } from '../result';
import { parseLevel } from '../sokoban/level';
import { solutionOf } from '../sokoban/replay';
import { rowsOf, trim } from './draft';
import { type Effort, evolve } from './evolve';
import { type Difficulty, type GeneratorOptions, problemWith } from './options';
import type { Layout } from './room';

export interface GeneratedLevel {
  board: string[];
  lurd: string;
}

const EFFORTS: Record<Difficulty, (boxes: number) => Effort> = {
  easy: (boxes) => ({ boxLines: 2 * boxes + 1, breadth: 300, work: 80_000 * boxes }),
  medium: (boxes) => ({ boxLines: 4 * boxes + 1, breadth: 600, work: 200_000 * boxes }),
  hard: (boxes) => ({
    boxLines: Number.POSITIVE_INFINITY,
    breadth: 500 * boxes,
    work: 130_000 * boxes * boxes,
  }),
};
const SYMMETRIES = ['none', 'none', 'none', 'mirror', 'turn'] as const;
const PROGRESS_STEP = 0.01;

/**
 * A level of at most this size, and a solution that has been replayed. People pass seeds on, so the same options
 * have to give the same level for good: nothing here may depend on the clock, the machine or the solver.
 */
export function generateLevel(
  options: GeneratorOptions,
  onProgress?: (share: number) => void,
): Result<GeneratedLevel> {
  const problem = problemWith(options);
  if (problem) return fail(problem);
  const { width, height, boxes, difficulty, seed } = options;
  const random = new Random(seed);
  const symmetry = random.pick(SYMMETRIES);
  const layout: Layout = { width, height, boxes, symmetry, hasGoalArea: random.below(2) === 0 };
  let reported = 0;
  const draft = evolve(layout, EFFORTS[difficulty](boxes), random, (share) => {
    if (share < reported + PROGRESS_STEP) return;
    reported = share;
    onProgress?.(share);
  });
  if (!draft) return fail('no level came of this seed; try another, a larger size or fewer boxes');
  const board = rowsOf(trim(draft));
  const level = parseLevel(board);
  if (!level.ok || solutionOf(level.value, draft.lurd) !== draft.lurd)
    throw new Error(`The solution does not replay on the level for ${JSON.stringify(options)}`);
  onProgress?.(1);
  return ok({ board, lurd: draft.lurd });
}
