import { isPush, type Step, vectorOf } from '../direction';
import type { Level } from '../level';
import { Position } from '../position';
import { CorralCheck } from './corral';
import { boxesOnDeadSquares, surveyTerrain, type Terrain } from './dead-squares';
import type { Deadlock, DeadlockKind } from './deadlock';
import { findClosedDiagonal } from './diagonal';
import { FreezeCheck, PlayArea } from './freeze';
import { findObstructingBoxes, GroupSearch } from './group-search';
import { MatchingCheck } from './matching';
import { SquareSet } from './square-set';

/** Runs every check on positions of one level, the cheapest and plainest first. */
export class DeadlockDetector {
  /** 1 for floor from which no box can reach a goal. */
  readonly deadSquares: Uint8Array;
  readonly #terrain: Terrain;
  readonly #reach: SquareSet;
  readonly #freeze: FreezeCheck;
  readonly #playArea: PlayArea;
  readonly #matching: MatchingCheck;
  readonly #search: GroupSearch;
  readonly #corral: CorralCheck;

  constructor(level: Level) {
    this.#terrain = surveyTerrain(level);
    this.deadSquares = this.#terrain.deadSquares;
    this.#reach = new SquareSet(level);
    this.#freeze = new FreezeCheck(this.#terrain);
    this.#playArea = new PlayArea(this.#terrain);
    this.#matching = new MatchingCheck(level);
    this.#search = new GroupSearch(this.#terrain);
    this.#corral = new CorralCheck(level, this.#search);
  }

  /**
   * A deadlock is a proof that the boxes can never all be on goals; null is no promise that they can. The answer
   * depends only on the boxes and on where the player can walk.
   */
  check(position: { readonly boxes: Uint8Array; readonly player: number }): Deadlock | null {
    const { boxes } = position;
    const { level } = this.#terrain;
    const { open } = this.#playArea;
    const player = this.#reach.flood(position.player, level.floor, boxes);
    return (
      deadlockOf('dead-square', boxesOnDeadSquares(this.#terrain, boxes)) ??
      deadlockOf('frozen', this.#freeze.find(boxes)) ??
      deadlockOf('diagonal', findClosedDiagonal(level, boxes, player)) ??
      deadlockOf('corral', this.#playArea.findSealedBoxes(boxes, player)) ??
      deadlockOf('matching', this.#matching.find(boxes, player, open)) ??
      deadlockOf('corral', this.#corral.find(boxes, player, open)) ??
      deadlockOf('matching', findObstructingBoxes(this.#search, boxes, player, open))
    );
  }
}

function deadlockOf(kind: DeadlockKind, boxes: number[] | null): Deadlock | null {
  return boxes && { kind, boxes: boxes.sort((a, b) => a - b) };
}

/** Checks times squares: 10,000 checks on a small board, and some 250 on one of 200 x 200. */
const WORK_LIMIT = 10_000_000;
const LEAST_WORK_PER_CHECK = 1_000;

export interface FirstDeadlock {
  readonly kind: DeadlockKind;
  /** How many steps lead to the position: 0 is the start. */
  readonly move: number;
}

/**
 * The first position with a warning on a line of legal steps. A line with too many pushes to check them all is
 * checked at even intervals, and then push by push from the last one that was clear.
 */
export function firstDeadlock(level: Level, steps: readonly Step[]): FirstDeadlock | null {
  const moves = movesInDoubt(level, steps);
  const detector = new DeadlockDetector(level);
  const position = new Position(level);
  let played = 0;
  const checkAt = (index: number): FirstDeadlock | null => {
    const move = moves[index];
    for (const step of steps.slice(played, move)) position.tryMove(...vectorOf(step));
    for (const step of steps.slice(move, played).reverse()) position.takeBack(step);
    played = move;
    const deadlock = detector.check(position);
    return deadlock && { kind: deadlock.kind, move };
  };

  const interval = Math.ceil((moves.length * Math.max(level.size, LEAST_WORK_PER_CHECK)) / WORK_LIMIT);
  for (let first = 0; first < moves.length; first += interval) {
    const last = Math.min(first + interval, moves.length) - 1;
    const found = checkAt(last);
    if (!found) continue;
    for (let index = first; index < last; index++) {
      const earlier = checkAt(index);
      if (earlier) return earlier;
    }
    return found;
  }
  return null;
}

/** The start and each push, except those from which the line itself goes on to bring every box home. */
function movesInDoubt(level: Level, steps: readonly Step[]): number[] {
  const position = new Position(level);
  const moves = [0];
  for (const [index, step] of steps.entries()) {
    if (position.tryMove(...vectorOf(step)) !== step)
      throw new RangeError(`Step ${index + 1} cannot be made`);
    if (position.isSolved) moves.length = 0;
    else if (isPush(step)) moves.push(index + 1);
  }
  return moves;
}

/** Up to here the search goes back push by push, and so finds the very last position without a warning. */
const SINGLE_STEPS = 64;

/** For a line that ends in a warning: how many of its moves can stay. Null if the start has one too. */
export function lastSafeMove(
  level: Level,
  detector: DeadlockDetector,
  steps: readonly Step[],
): number | null {
  const position = new Position(level);
  const pushesAt = steps.flatMap((step, index) => (isPush(step) ? [index] : []));
  let made = 0;
  const isSafeBefore = (push: number): boolean => {
    const target = pushesAt[push];
    while (made < target) position.tryMove(...vectorOf(steps[made++]));
    while (made > target) position.takeBack(steps[--made]);
    return detector.check(position) === null;
  };

  let lost = pushesAt.length;
  let safe = lost - 1;
  for (
    let stride = 1;
    safe >= 0 && !isSafeBefore(safe);
    safe = lost === 0 ? -1 : Math.max(0, lost - stride)
  ) {
    lost = safe;
    if (pushesAt.length - lost >= SINGLE_STEPS) stride *= 2;
  }
  if (safe < 0) return null;
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1;
    if (isSafeBefore(middle)) safe = middle;
    else lost = middle;
  }
  return pushesAt[safe];
}
