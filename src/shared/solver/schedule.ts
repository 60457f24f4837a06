import type { Shift } from './board/shift';
import { OverBudget } from './budget';
import type { Workshop } from './search/workshop';
import { Strategies, type Strategy } from './strategies';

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

function lanesFor(workshop: Workshop, lead: number): Lane[] {
  const { forward, backward } = workshop;
  const strategies = new Strategies(workshop);
  const lane = (strategy: Strategy, share: number): Lane => ({ strategy, share, work: 0, bytes: 0 });
  if (workshop.isVast) return [lane(strategies.plain(), 1)];
  return [
    lane(strategies.packSteadily(), 3),
    lane(strategies.packInTurn(lead), 6),
    lane(strategies.aim(backward, 'distance'), 1),
    lane(strategies.aim(forward, 'placed'), 1),
  ];
}

/** Lets the strategies take turns until one has a solution, or has proved that there is none. */
export function findSolution(workshop: Workshop, lead: number): Shift[] | null {
  const { effort, forward, backward, generator } = workshop;
  const { meter } = effort;
  const reserve = meter.bytesLeft * RESERVE;
  let lanes = lanesFor(workshop, lead);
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
    const isReal = search.front === forward || search.front === backward;
    if (search.isExhausted && isReal && !generator.hasLeftOut) return null;
    lane.work += effort.work - workBefore;
    lane.bytes = search.memory.bytes;
    if (meter.bytesLeft < reserve && lanes.length > 1)
      lanes.reduce((a, b) => (b.bytes > a.bytes ? b : a)).strategy.return();
  }
  throw new OverBudget('memory');
}
