import { MatchingCheck } from '../../../sokoban/deadlocks/matching';
import { markedSquares } from '../../../sokoban/grid';
import { zobristKey } from '../../board/board';
import { FAR, type SearchDirection } from '../../board/distances';
import { DROPPED, type MoveList, STAY } from '../../board/macro-moves';
import type { SolverContext } from '../context';
import { type Advice, Explorer, fewer, type Guide } from './guide';

const BOXES = 256;
const REGIONS = 16;
const BLOCKS = 16;
const DISTANCES = 2 ** 18;
/** The score of one box fewer on the board. */
const EXIT = REGIONS * BOXES * BLOCKS * DISTANCES;

const SHUFFLE_BITS = 15;

const UNPACKS = 0;
const OPENS = 1;
const UNBLOCKS = 2;
const EXPLORES = 3;

/** The choices on which one plan differs from another. */
export interface UnpackStyle {
  /** A pull to a sink must be this many squares long, unless it turns a corner and `allowsTurns`. */
  readonly trip: number;
  readonly allowsTurns: boolean;
  /** Whether boxes may leave while some sink is shut off. */
  readonly isHasty: boolean;
  /** Of equally good boxes, 0 takes the one with the longest way first. Any other number shuffles them. */
  readonly shuffle: number;
}

/**
 * Pulls the boxes off the goals and as far away as it can, keeping the floor open. With sinks, it gets rid of them.
 * Going forwards it does the same with pushes, and the start squares play the part of the goals.
 */
export class UnpackGuide implements Guide {
  readonly scoreLimit: number;
  /** The least score of an empty board. */
  readonly emptyScore: number;
  readonly #context: SolverContext;
  readonly #pulls: boolean;
  readonly #origins: Uint8Array;
  readonly #sinks: Sinks | null;
  readonly #style: UnpackStyle;
  readonly #explorer: Explorer;
  /** By square: the pushes from there to each goal that can be reached, added up. */
  readonly #remoteness: Int32Array;
  readonly #isDeadEnd: Uint8Array;

  constructor(context: SolverContext, direction: SearchDirection, sinks: Sinks | null, style: UnpackStyle) {
    const { level, distances, board } = context;
    this.#context = context;
    this.#sinks = sinks;
    this.#style = style;
    this.emptyScore = level.boxCount * EXIT;
    this.scoreLimit = this.emptyScore + EXIT;
    this.#pulls = direction.pulls;
    this.#origins = direction.terrain.level.boxes;
    this.#explorer = new Explorer(context, direction.pulls);
    this.#remoteness = new Int32Array(level.size);
    for (const origin of markedSquares(this.#origins)) {
      const pushes = distances.movesTo(origin, !direction.pulls);
      for (const square of board.floorSquares) {
        if (pushes[square] !== FAR) this.#remoteness[square] += pushes[square];
      }
    }
    this.#isDeadEnd = findDeadEnds(context, this.#origins);
  }

  rate(moves: MoveList, advice: Advice): void {
    const { board, level, effort } = this.#context;
    const { squares } = board;
    const goals = this.#origins;
    const { regions, blocks, scores } = moves;
    const remoteness = this.#remoteness;
    const gone = level.boxCount - board.boxCount;
    let home = 0;
    let distance = 0;
    for (const square of squares) {
      if (square <= 0) continue;
      home += goals[square];
      distance += remoteness[square];
    }
    effort.spend(moves.count * 6);
    scores[STAY] = scoreOf(gone, regions[STAY], home, blocks[STAY], distance);
    if (this.#rateExits(moves, advice, gone, home, distance)) return;

    for (let move = 1; move < moves.count; move++) {
      const from = squares[moves.boxOf(move)];
      const to = moves.targetOf(move);
      const gain = remoteness[to] - remoteness[from];
      const homeAfter = home - goals[from] + goals[to];
      const score = scoreOf(gone, regions[move], homeAfter, blocks[move], distance + gain);
      scores[move] = score;
      if (regions[move] < regions[STAY]) advice.offer(OPENS, move, score);
      if (blocks[move] < blocks[STAY]) advice.offer(UNBLOCKS, move, score);
      if (!goals[from] || gain <= 0 || !moves.keepsWaysOpen(move)) continue;
      const ways = fewer(regions[move], REGIONS) * BLOCKS + fewer(blocks[move], BLOCKS);
      advice.offer(
        UNPACKS,
        move,
        (ways - this.#isDeadEnd[from] * REGIONS * BLOCKS) * FAR + moves.lengths[move],
      );
    }
    this.#explorer.advise(moves, advice, EXPLORES, 0);
  }

  cellOf(score: number): number {
    return Math.floor(score / DISTANCES);
  }

  /** A plan is no use if forward play would first have to see to a corral. */
  rejects(movedTo: number): boolean {
    const { forward, board, corrals } = this.#context;
    if (!this.#pulls || !this.#sinks || corrals.count === 0) return false;
    const urgent = forward.pruner.boxesToMove();
    return urgent !== board.boxes && (movedTo < 0 || !urgent[movedTo]);
  }

  /** If any box can leave the board, keeps one such move for each and drops all the others. */
  #rateExits(moves: MoveList, advice: Advice, gone: number, home: number, distance: number): boolean {
    const { board } = this.#context;
    const sinks = this.#sinks;
    if (!sinks) return false;
    sinks.survey();
    if (!this.#style.isHasty && sinks.squares.some((sink) => !board.reach.marks[sink])) return false;
    let exitingBox = -1;
    // Backwards, so that each box gets the furthest sink.
    for (let move = moves.count - 1; move > STAY; move--) {
      const box = moves.boxOf(move);
      const from = board.squares[box];
      const to = moves.targetOf(move);
      moves.scores[move] = DROPPED;
      if (box === exitingBox || !sinks.marks[to] || !this.#isTrip(from, to) || !sinks.canTake(from, to))
        continue;
      exitingBox = box;
      const isHome = this.#origins[from];
      const left = distance - this.#remoteness[from];
      moves.exits[move] = 1;
      moves.scores[move] = scoreOf(
        gone + 1,
        moves.regionsWithout[box],
        home - isHome,
        moves.blocksWithout[box],
        left,
      );
      const urgency = (1 - isHome) * 2 + 1 - this.#isDeadEnd[from];
      const { shuffle } = this.#style;
      const length = moves.lengths[move] + (shuffle && zobristKey(from + shuffle) & SHUFFLE_BITS);
      advice.offer(UNPACKS, move, (urgency * REGIONS + fewer(moves.regions[move], REGIONS)) * FAR + length);
    }
    return exitingBox >= 0;
  }

  #isTrip(from: number, to: number): boolean {
    const { level, distances } = this.#context;
    const isStraight =
      (from - to) % level.stride === 0 || Math.floor(from / level.stride) === Math.floor(to / level.stride);
    return (
      (!isStraight && this.#style.allowsTurns) || distances.movesTo(to, this.#pulls)[from] >= this.#style.trip
    );
  }
}

function scoreOf(gone: number, regions: number, home: number, blocks: number, distance: number): number {
  const cell =
    ((gone * REGIONS + fewer(regions, REGIONS)) * BOXES + fewer(home, BOXES)) * BLOCKS +
    fewer(blocks, BLOCKS);
  return cell * DISTANCES + Math.min(distance, DISTANCES - 1);
}

/** By square: 1 for a goal in a dead end of goals. A box there is in nobody's way. */
function findDeadEnds({ level, board }: SolverContext, goals: Uint8Array): Uint8Array {
  const isDeadEnd = new Uint8Array(level.size);
  const pending = markedSquares(goals);
  for (let goal = pending.pop(); goal !== undefined; goal = pending.pop()) {
    const exits = Array.from(board.offsets, (offset) => goal + offset).filter(
      (next) => level.floor[next] && !isDeadEnd[next],
    );
    if (!goals[goal] || isDeadEnd[goal] || exits.length > 1) continue;
    isDeadEnd[goal] = 1;
    pending.push(...exits);
  }
  return isDeadEnd;
}

/**
 * Going backwards, a box that is pulled to a start square may leave the board by it, which uses that square up.
 * The sinks are the squares that may be so used now: the largest group of those left between which a box can go
 * back and forth. Going forwards, the goals play the part of the start squares.
 */
export class Sinks {
  /** By square: 1 for a sink, as of the last `survey`. */
  readonly marks: Uint8Array;
  readonly squares: number[] = [];
  readonly #context: SolverContext;
  readonly #direction: SearchDirection;
  readonly #starts: number[];
  /** By start: the first start of its group. */
  readonly #groups: number[];
  readonly #groupSizes: Int32Array;
  readonly #unused: Uint8Array;
  readonly #matching: MatchingCheck;

  constructor(context: SolverContext, direction: SearchDirection, isAnyStart: boolean) {
    const { level, distances, board } = context;
    const starts = markedSquares(direction.terrain.level.goals);
    const isRoundTrip = (a: number, b: number): boolean =>
      distances.pushesFrom(a)[b] !== FAR && distances.pushesFrom(b)[a] !== FAR;
    this.#context = context;
    this.#direction = direction;
    this.#starts = starts;
    this.#groups = starts.map((start) =>
      isAnyStart ? 0 : starts.findIndex((other) => isRoundTrip(start, other)),
    );
    this.#groupSizes = new Int32Array(starts.length);
    this.marks = new Uint8Array(level.size);
    this.#unused = new Uint8Array(level.size);
    this.#matching = new MatchingCheck({ ...level, goals: direction.pulls ? board.boxes : this.#unused });
  }

  survey(): void {
    const { board } = this.#context;
    const sizes = this.#groupSizes.fill(0);
    this.#unused.set(this.#direction.terrain.level.goals);
    for (const square of board.squares) if (square < 0) this.#unused[-square] = 0;
    const isOpen = (start: number): boolean => this.#unused[start] === 1 && !board.boxes[start];
    let largest = 1;
    for (const [index, start] of this.#starts.entries()) {
      const group = this.#groups[index];
      if (isOpen(start)) sizes[group]++;
      largest = Math.max(largest, sizes[group]);
    }
    this.squares.length = 0;
    for (const [index, start] of this.#starts.entries()) {
      this.marks[start] = Number(isOpen(start) && sizes[this.#groups[index]] === largest);
      if (this.marks[start]) this.squares.push(start);
    }
  }

  /** Whether the other boxes could still come from the other starts. */
  canTake(from: number, sink: number): boolean {
    const { board, level, effort } = this.#context;
    board.boxes[from] = this.#unused[sink] = 0;
    const unmatched = this.#direction.pulls
      ? this.#matching.find(this.#unused, level.player)
      : this.#matching.find(board.boxes, board.player);
    board.boxes[from] = this.#unused[sink] = 1;
    effort.spend(level.size * 20);
    return unmatched === null;
  }
}
