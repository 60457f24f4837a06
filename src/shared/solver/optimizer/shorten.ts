import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { isPush, type Step, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';
import type { Meter } from '../budget';
import type { Best } from '../optimal/best';
import { hashKey, NO_CELL } from '../optimal/layouts';
import { FreezeHeuristic } from '../optimal/prove';
import { AStar, type Heuristic, runSearch, spell, type Task, withinMemory } from '../optimal/search';
import { type Stretch, takeStretch, Vicinity } from './vicinity';

/** From quick to thorough. */
const STAGES: readonly Stage[] = [
  { pushes: 2000, reach: [] },
  { pushes: 500, reach: [4] },
  { pushes: 20, reach: [4, 4] },
  { pushes: 500, reach: [20] },
  { pushes: 1000, reach: [200] },
  { pushes: 40, reach: [12, 6] },
  { pushes: 20, reach: [6, 4, 4] },
  { pushes: 200, reach: [20, 4] },
  { pushes: 100, reach: [40, 20] },
  { pushes: 40, reach: [12, 8, 6] },
  { pushes: 1000, reach: [20, 10] },
  { pushes: 30, reach: [8, 6, 6, 4] },
  { pushes: 300, reach: [200, 40] },
  { pushes: 150, reach: [30, 15, 10] },
];
/** After a proof only the other measure can still improve, which is worth just the first few. */
const STAGES_AFTER_PROOF = 4;

/** Tries ever wider vicinities of the solution, and starts again with the narrowest after each gain. */
export function* shorten(best: Best, tools: Tools): Task {
  if (best.lurd === null) return;
  best.offer(yield* cutLoops(best.start, best.lurd));
  let index = 0;
  const isWanted = (): boolean => !best.isProved || index < STAGES_AFTER_PROOF;
  for (let stage = STAGES.at(0); stage && isWanted(); stage = STAGES.at(index)) {
    const before: string = best.lurd;
    for (const _turn of sweep(best, stage, tools)) {
      if (!isWanted()) break;
      yield;
    }
    index = best.lurd === before ? index + 1 : 0;
  }
}

interface Stage {
  /** The length of the stretches. */
  readonly pushes: number;
  /** As in `Vicinity`, in falling order. */
  readonly reach: readonly number[];
}

export interface Tools {
  readonly terrain: Terrain;
  readonly clock: Meter;
  /** A fresh allowance for one search. */
  memory(): Meter;
}

/** A report replays the whole line, so a long one is reported less often. */
const MOVES_REPLAYED_PER_MS = 500;
const FEWEST_PUSHES = 4;

/** Goes once along the solution in overlapping stretches, and replaces each with the best in its vicinity. */
function* sweep(best: Best, stage: Stage, tools: Tools): Task {
  const position = best.start.clone();
  let done = '';
  let rest = best.lurd ?? '';
  let hasNews = false;
  let reportedAt = tools.clock.elapsed;
  const report = (): void => {
    if (hasNews) best.insist(done + rest);
    hasNews = false;
    reportedAt = tools.clock.elapsed;
  };
  try {
    for (let { pushes } = stage; pushes >= FEWEST_PUSHES; ) {
      const stretch = takeStretch(tools.terrain, position, rest, pushes);
      const lurd = yield* withinMemory(improve(position, stretch, stage, best.by, tools));
      if (lurd === null) {
        pushes = stretch.pushes.length >> 1;
        continue;
      }
      const isLast = stretch.lurd.length === rest.length;
      hasNews ||= lurd !== stretch.lurd;
      rest = lurd + rest.slice(stretch.lurd.length);
      if (isLast) return;
      const passed = rest.slice(0, halfwayThrough(lurd));
      for (const step of stepsOf(passed)) position.tryMove(...vectorOf(step));
      done += passed;
      rest = rest.slice(passed.length);
      if ((tools.clock.elapsed - reportedAt) * MOVES_REPLAYED_PER_MS > done.length + rest.length) report();
    }
  } finally {
    report();
  }
}

function* improve(
  start: PositionView,
  stretch: Stretch,
  stage: Stage,
  by: Measure,
  tools: Tools,
): Task<string> {
  const { lurd, pushes, cells, end } = stretch;
  const memory = tools.memory();
  const vicinity = new Vicinity(stretch, stage.reach, memory);
  yield* vicinity.fill();
  const freeze = new FreezeHeuristic(tools.terrain);
  const heuristic: Heuristic = {
    admits: (hash) => vicinity.has(hash),
    estimate: (boxes, moved) => freeze.estimate(boxes, moved),
  };
  // One unit of the measure outweighs all of the other, which so only breaks ties.
  const unit = lurd.length + 1;
  const prices = { walk: by === 'moves' ? unit : 1, push: unit + 1 };
  const cost = (lurd.length - pushes.length) * prices.walk + pushes.length * prices.push;
  const better = yield* runSearch(new AStar(stretch, prices, cost, heuristic, memory), tools.clock);
  const lastSquare = end.player === NO_CELL ? undefined : cells.squares[end.player];
  return better ? yield* spell(start, better, lastSquare) : lurd;
}

/** The moves up to the middle push. */
function halfwayThrough(lurd: string): number {
  let left = Math.ceil(stepsOf(lurd).filter(isPush).length / 2);
  let length = 0;
  while (left > 0) if (isPush(lurd[length++] as Step)) left--;
  return length;
}

const STEPS_PER_TURN = 10_000;

/**
 * Drops whatever lies between two visits to one position, and all that follows the first solved one. Positions
 * are told apart by a hash of 53 bits, so the result still has to be replayed.
 */
function* cutLoops(start: PositionView, lurd: string): Task<string> {
  const position = start.clone();
  const { size, stride } = start.level;
  const hashes: number[] = [];
  const lastVisits = new Map<number, number>();
  let low = 0;
  let high = 0;
  const visit = (): void => {
    // Before the first push the same boxes and player are another position, since they are not yet a solution.
    const player = position.player + size * (position.pushes > 0 ? 2 : 3);
    const hash = ((high ^ hashKey(player)) >>> 11) * 2 ** 32 + ((low ^ hashKey(-player)) >>> 0);
    lastVisits.set(hash, hashes.push(hash) - 1);
  };
  visit();
  for (const step of stepsOf(lurd)) {
    const [dx, dy] = vectorOf(step);
    position.tryMove(dx, dy);
    for (const square of isPush(step) ? [position.player, position.player + dx + dy * stride] : []) {
      low ^= hashKey(square);
      high ^= hashKey(square + size);
    }
    visit();
    if (position.isSolved) break;
    if (hashes.length % STEPS_PER_TURN === 0) yield;
  }
  const lastVisitOf = (index: number): number => lastVisits.get(hashes[index]) ?? index;
  let kept = '';
  for (let index = lastVisitOf(0); index < hashes.length - 1; index = lastVisitOf(index + 1))
    kept += lurd[index];
  return kept;
}
