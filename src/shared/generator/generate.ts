import { Random } from '../base/random';
import { fail, ok, type Result } from '../base/result';
import { parseLevel } from '../sokoban/level';
import { solutionOf } from '../sokoban/scores';
import { type Draft, draftOf, rowsOf, trim } from './draft';
import { type Difficulty, type GeneratorOptions, problemWith } from './options';
import { PullSearch, type SearchLimits, type Start } from './pull-search';
import { changeRoom, countOpenSpaces, digRoom, type Layout, type Room } from './room';
import { listOf, type Squares, STRIDE } from './squares';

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
  if (!draft) return fail({ code: 'barrenSeed' });
  const board = rowsOf(trim(draft));
  const level = parseLevel(board);
  if (!level.ok || solutionOf(level.value, draft.lurd) !== draft.lurd)
    throw new Error(`The solution does not replay on the level for ${JSON.stringify(options)}`);
  onProgress?.(1);
  return ok({ board, lurd: draft.lurd });
}

interface Effort extends SearchLimits {
  /** In positions searched. */
  work: number;
}

interface Candidate {
  draft: Draft;
  merit: number;
}

const MERIT = { unusedSquare: -3, openSpace: -4, span: 8, idleBox: -30 };
/** What it costs to make a room and to rate it, beside the search, in positions. */
const WORK_PER_ROOM = 200;
/** The share of the work that goes into fresh rooms, before the best of them is improved. */
const DIGGING_SHARE = 1 / 8;
/** How much worse a changed room may be and still be gone on from. It falls to nothing by the end. */
const FIRST_TOLERANCE = 20;

/** Digs rooms, then changes the best a little at a time for as long as the work allows. */
function evolve(
  layout: Layout,
  effort: Effort,
  random: Random,
  onProgress?: (share: number) => void,
): Draft | null {
  const search = new PullSearch(layout, effort);
  let best: Candidate | null = null;
  let current: Candidate | null = null;
  for (let rooms = 1, share = 0; share < 1; rooms++) {
    onProgress?.(share);
    const parent: Room | undefined = share < DIGGING_SHARE ? undefined : current?.draft;
    const room: Room | null = parent ? changeRoom(layout, parent, random) : digRoom(layout, random);
    const tolerance = parent ? random.below(1 + Math.floor(FIRST_TOLERANCE * (1 - share))) : 0;
    const start: Start | null = room && !(parent && isSame(room, parent)) ? search.bestStart(room) : null;
    share = (search.work + rooms * WORK_PER_ROOM) / effort.work;
    if (!room || !start) continue;
    const least: number = (current?.merit ?? Number.NEGATIVE_INFINITY) - tolerance;
    // Most rooms are not worth walking through: their shape could not make up the difference.
    if (start.merit + MERIT.span * spanOf(room.floor) < least) continue;
    const draft = draftOf(room, start, random);
    const idleBoxes = start.boxes.filter((box) => !start.lines.some(({ from }) => from === box));
    const merit: number = start.merit + meritOfShape(draft) + MERIT.idleBox * idleBoxes.length;
    if (merit < least) continue;
    current = { draft, merit };
    if (!best || merit > best.merit) best = current;
  }
  return best?.draft ?? null;
}

/** A level should fill the size that was asked for, and need all its floor. */
function meritOfShape({ floor, used }: Draft): number {
  return (
    MERIT.span * spanOf(used) +
    MERIT.unusedSquare * (listOf(floor).length - listOf(used).length) +
    MERIT.openSpace * countOpenSpaces(floor)
  );
}

/** Width plus height. */
function spanOf(squares: Squares): number {
  const list = listOf(squares);
  return new Set(list.map((square) => square % STRIDE)).size + squares.filter(Boolean).length;
}

function isSame(a: Room, b: Room): boolean {
  return a.floor.every((row, y) => row === b.floor[y]) && a.goals.every((goal) => b.goals.includes(goal));
}
