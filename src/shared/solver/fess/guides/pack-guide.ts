import { markedSquares } from '../../../sokoban/grid';
import { FAR, type SearchDirection, walkDistances } from '../../board/distances';
import { type MoveList, STAY } from '../../board/macro-moves';
import type { SolverContext } from '../context';
import { type Advice, Explorer, fewer, type Guide } from './guide';
import type { Hotspots } from './hotspots';
import { findOutOfPlanZones, type OutOfPlanZone, type PackingPlan, PlanProgress } from './packing-plan';

// The digits of a score, after the progress, from the most significant.
const REGIONS = 16;
const BLOCKS = 16;
const OUT_OF_PLAN = 32;
const HOTSPOTS = 32;
const DISTANCES = 4096;
const STEP = REGIONS * BLOCKS * OUT_OF_PLAN * HOTSPOTS * DISTANCES;

const PACKS = 0;
const OPENS = 1;
const UNBLOCKS = 2;
const COOLS = 3;
const RESCUES = 4;
const MAKES_ROOM = 5;
const EXPLORES = 6;

export interface PackStyle {
  /** Whether blocked ways round walls count in the score, and not only for an advisor. */
  readonly mindsBlocks: boolean;
  /** Whether, all else being equal, boxes are better near the goals than out of the way. */
  readonly gathers: boolean;
  /** Whether the cells go by blocked ways and hotspots too. */
  readonly hasFineCells: boolean;
}

/** Follows a packing plan, and between its steps makes room to go on with it. */
export class PackGuide implements Guide {
  readonly scoreLimit: number;
  readonly #context: SolverContext;
  readonly #plan: PackingPlan;
  readonly #progress: PlanProgress;
  readonly #zones: OutOfPlanZone[];
  readonly #hotspots: Hotspots;
  readonly #explorer: Explorer;
  readonly #style: PackStyle;
  readonly #pulls: boolean;
  readonly #remoteness: Uint16Array;
  /** By stage, for the position being rated: the boxes in its out-of-plan zone, or -1 if not yet counted. */
  readonly #outOfPlanCounts: Int32Array;

  constructor(
    context: SolverContext,
    direction: SearchDirection,
    plan: PackingPlan,
    hotspots: Hotspots,
    style: PackStyle,
  ) {
    const { level } = direction.terrain;
    this.scoreLimit = (plan.steps.length + 1) * STEP;
    this.#context = context;
    this.#plan = plan;
    this.#progress = new PlanProgress(plan, level.size);
    this.#zones = findOutOfPlanZones(context, direction, plan);
    this.#hotspots = hotspots;
    this.#explorer = new Explorer(context, direction.pulls);
    this.#style = style;
    this.#pulls = direction.pulls;
    const steps = walkDistances(level, markedSquares(level.goals));
    this.#remoteness = style.gathers
      ? steps.map((count) => fewer(count, Math.floor(DISTANCES / level.boxCount)))
      : steps;
    this.#outOfPlanCounts = new Int32Array(plan.steps.length);
  }

  rate(moves: MoveList, advice: Advice): void {
    const { board, effort } = this.#context;
    const { squares, boxes } = board;
    const { regions, blocks, scores } = moves;
    const remoteness = this.#remoteness;
    this.#hotspots.survey(squares);
    this.#outOfPlanCounts.fill(-1);
    let distance = 0;
    for (let box = 0; box < squares.length; box++) distance += remoteness[squares[box]];
    let progressNow = 0;
    let hotspotsNow = 0;
    for (let move = STAY, lifted = -1; move < moves.count; move++) {
      const box = moves.boxOf(move);
      const from = squares[box];
      const to = moves.targetOf(move);
      if (box !== lifted) {
        lifted = box;
        boxes[from] = 0;
        this.#progress.lift(boxes);
        boxes[from] = 1;
        this.#hotspots.lift(box);
        effort.spend(this.#plan.steps.length * 3);
      }
      const progress = this.#progress.ifMovedTo(to);
      const hotspots = this.#hotspots.countIfMovedTo(to);
      const ways =
        (progress * REGIONS + fewer(regions[move], REGIONS)) * BLOCKS +
        (this.#style.mindsBlocks ? fewer(blocks[move], BLOCKS) : 0);
      const risks =
        (ways * OUT_OF_PLAN + fewer(this.#countOutOfPlan(progress, from, to), OUT_OF_PLAN)) * HOTSPOTS +
        fewer(hotspots, HOTSPOTS);
      const score = risks * DISTANCES + Math.min(distance - remoteness[from] + remoteness[to], DISTANCES - 1);
      scores[move] = score;
      if (move === STAY) {
        progressNow = progress;
        hotspotsNow = hotspots;
      }
      if (progress < progressNow) continue;
      if (progress > progressNow) advice.offer(PACKS, move, score);
      if (regions[move] < regions[STAY]) advice.offer(OPENS, move, score);
      if (blocks[move] < blocks[STAY]) advice.offer(UNBLOCKS, move, score);
      if (hotspots < hotspotsNow) advice.offer(COOLS, move, score);
    }
    effort.spend(moves.count * 14);
    this.#adviseRoom(moves, advice, progressNow);
    this.#explorer.advise(moves, advice, EXPLORES, progressNow * STEP);
  }

  cellOf(score: number): number {
    if (this.#style.hasFineCells) return Math.floor(score / DISTANCES);
    const risks = Math.floor(score / (HOTSPOTS * DISTANCES));
    return Math.floor(risks / (BLOCKS * OUT_OF_PLAN)) * OUT_OF_PLAN + (risks % OUT_OF_PLAN);
  }

  #countOutOfPlan(stage: number, from: number, to: number): number {
    const marks = this.#zones[stage]?.marks;
    if (!marks) return 0;
    let count = this.#outOfPlanCounts[stage];
    if (count < 0) {
      const { squares } = this.#context.board;
      count = 0;
      for (let box = 0; box < squares.length; box++) count += marks[squares[box]];
      this.#outOfPlanCounts[stage] = count;
    }
    return count - marks[from] + marks[to];
  }

  /** Moves the nearest box well away from the out-of-plan zone, and from a next square that cannot be filled. */
  #adviseRoom(moves: MoveList, advice: Advice, stage: number): void {
    const { board, distances } = this.#context;
    const next = this.#plan.steps[Math.max(stage, this.#plan.leftOver)];
    const outOfPlan = this.#countOutOfPlan(stage, 0, 0);
    const fromZone = outOfPlan > 0 ? this.#zones[stage]?.distances : undefined;
    const fromNext = next && advice.choiceOf(PACKS, 0) === STAY ? distances.stepsTo(next.square) : undefined;
    for (let move = 1; move < moves.count; move++) {
      if (moves.scoreOf(move) < stage * STEP || !moves.keepsWaysOpen(move)) continue;
      const from = board.squares[moves.boxOf(move)];
      const to = moves.targetOf(move);
      if (fromNext) offerRetreat(advice, MAKES_ROOM, move, fromNext[from], fromNext[to]);
      if (
        fromZone &&
        distances.movesTo(from, this.#pulls)[to] !== FAR &&
        this.#countOutOfPlan(stage, from, to) <= outOfPlan
      ) {
        offerRetreat(advice, RESCUES, move, fromZone[from], fromZone[to]);
      }
    }
  }
}

function offerRetreat(advice: Advice, advisor: number, move: number, before: number, after: number): void {
  if (after > before && after !== FAR) advice.offer(advisor, move, after - before * FAR);
}
