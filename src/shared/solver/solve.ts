import { markedSquares } from '../sokoban/grid';
import type { PositionView } from '../sokoban/position';
import type { MacroMove } from './board/macro-moves';
import { type Budget, Meter, OverBudget, type Shortage } from './budget';
import { SolverContext } from './fess/context';
import { spell, tidy } from './fess/lines';
import { Strategies, type Strategy } from './fess/strategies';

export type Answer =
  { status: 'solved'; lurd: string } | { status: 'unsolvable' } | { status: 'unknown'; reason: Shortage };

const TIDYING_WORK = 5_000_000;

/**
 * Solves from any position of a level. `strategy` 0 is the usual mix. The others, below `STRATEGY_COUNT`, each favour
 * one part of it, and are for extra threads.
 */
export function solve(position: PositionView, budget: Budget, strategy = 0): Answer {
  if (position.isSolved) return { status: 'solved', lurd: '' };
  try {
    const level = { ...position.level, boxes: position.boxes, player: position.player };
    const context = new SolverContext(level, new Meter(budget));
    const macros = findSolution(context, strategy);
    return macros
      ? { status: 'solved', lurd: spellTidily(context, position, macros) }
      : { status: 'unsolvable' };
  } catch (error) {
    if (error instanceof OverBudget) return { status: 'unknown', reason: error.reason };
    throw error;
  }
}

function spellTidily(context: SolverContext, position: PositionView, macros: MacroMove[]): string {
  const asFound = spell(context, position, macros);
  try {
    const line = { squares: markedSquares(position.boxes), player: position.player, macros };
    const tidied = spell(context, position, tidy(context, context.forward.direction, line, TIDYING_WORK));
    return tidied.length < asFound.length ? tidied : asFound;
  } catch (error) {
    if (error instanceof OverBudget) return asFound;
    throw error;
  }
}

/** About a millisecond. */
const WORK_PER_TURN = 100_000;
/** With less of the memory than this left, the strategy that holds the most is given up. */
const RESERVE = 0.2;

interface Lane {
  readonly strategy: Strategy;
  readonly share: number;
  work: number;
  bytes: number;
}

/** The strategies, each with its usual share of the work. */
const STRATEGIES: readonly (readonly [start: (strategies: Strategies) => Strategy, share: number])[] = [
  [(strategies) => strategies.packSteadily(), 5],
  [(strategies) => strategies.packInTurn(), 6],
  [(strategies) => strategies.aim('backward', 'distance'), 1],
  [(strategies) => strategies.aim('forward', 'placed'), 1],
];
/** A strategy that is favoured gets this share instead. */
const FAVOURED_SHARE = 30;
/** From this many squares times boxes, the others are so slow that the plain search gets a head start. */
const LARGE = 50_000;
const HEAD_START = 100;

export const STRATEGY_COUNT = STRATEGIES.length;

function lanesFor(context: SolverContext, favoured: number): Lane[] {
  const strategies = new Strategies(context, favoured);
  const lane = (strategy: Strategy, share: number): Lane => ({ strategy, share, work: 0, bytes: 0 });
  if (context.isVast) return [lane(strategies.plain(), 1)];
  const lanes = STRATEGIES.map(([start, share], index) =>
    lane(start(strategies), favoured > 0 && index === favoured ? FAVOURED_SHARE : share),
  );
  const bulk = context.level.size * context.level.boxCount;
  return bulk < LARGE ? lanes : [...lanes, { ...lane(strategies.plain(), 1), work: -bulk * HEAD_START }];
}

/** Lets the strategies take turns until one has a solution, or has proved that there is none. */
function findSolution(context: SolverContext, favoured: number): MacroMove[] | null {
  const { effort, backward } = context;
  const { meter } = effort;
  const reserve = meter.bytesLeft * RESERVE;
  let lanes = lanesFor(context, favoured);
  // No push could be the last of a solution.
  if (backward.roots.length === 0) return null;
  while (lanes.length > 0) {
    const lane = lanes.reduce((a, b) => (b.work / b.share < a.work / a.share ? b : a));
    const workBefore = effort.work;
    const turn = lane.strategy.next();
    if (turn.done) {
      lanes = lanes.filter((other) => other !== lane);
      continue;
    }
    const search = turn.value;
    search.run(WORK_PER_TURN);
    if (search.solution) return search.solution;
    if (search.isRefutation) return null;
    lane.work += effort.work - workBefore;
    lane.bytes = search.memory.bytes;
    if (meter.bytesLeft < reserve && lanes.length > 1) {
      const largest = lanes.reduce((a, b) => (b.bytes > a.bytes ? b : a));
      largest.strategy.return();
      lanes = lanes.filter((other) => other !== largest);
    }
  }
  throw new OverBudget('memory');
}
