import { countPushes } from '../../sokoban/direction';
import { bestOfAll } from '../../sokoban/lines/splice';
import { costOf } from '../../sokoban/lines/way';
import { Best } from '../optimal/best';
import { NO_CELL } from '../optimal/layouts';
import { FreezeHeuristic } from '../optimal/lower-bound';
import { AStar, type Heuristic, runSearch, spell, type Task } from '../optimal/search';
import { Rerouter } from './reroute';
import { type Puzzle, type Stage, sweep, type Tools } from './sweep';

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
/** Only the first few are worth it for the other measure after a proof, and for solutions that are not the best. */
const QUICK_STAGES = 4;
/** Their share of the time. The beams get the rest. */
const VICINITY_TIME = 0.25;

/**
 * Tries ever wider beams and vicinities in turn, and starts again with the narrowest vicinity after each gain. Until the
 * clock reaches `othersUntil`, the other lines are shortened too, since a part of one may then beat the best's.
 */
export function* shorten(best: Best, tools: Tools, others: readonly string[] = [], othersUntil = 0): Task {
  const lines = [...others];
  const hasTime = (): boolean => !best.isProved && tools.clock.elapsed < othersUntil;
  const cost = (lurd: string): number => costOf(best.by, lurd.length, countPushes(lurd));
  if (others.length > 0) yield* climb(best, tools, lines, (stage) => stage < QUICK_STAGES);
  for (const lurd of others.toSorted((a, b) => cost(a) - cost(b))) {
    if (!hasTime()) break;
    const other = new Best(best.start, best.by);
    if (!other.offer(lurd)) continue;
    yield* climb(other, tools, [], (stage) => stage < QUICK_STAGES && hasTime());
    lines.push(other.lurd ?? lurd);
    splice(best, [other.lurd ?? lurd]);
  }
  yield* climb(best, tools, lines, (stage) => stage < QUICK_STAGES || !best.isProved);
}

function* climb(
  best: Best,
  tools: Tools,
  others: readonly string[],
  isWanted: (stage: number) => boolean,
): Task {
  const { clock } = tools;
  const rerouter = new Rerouter(best, tools);
  let owedToVicinity = 0;
  let index = 0;
  let isNew = true;
  while (best.lurd !== null && isWanted(index) && (index < STAGES.length || !rerouter.isDone)) {
    if (isNew) splice(best, others);
    const before: string | null = best.lurd;
    const began = clock.elapsed;
    const isVicinitysTurn =
      index < STAGES.length && (owedToVicinity >= 0 || rerouter.isDone || best.isProved);
    for (const _turn of isVicinitysTurn ? sweep(best, STAGES[index], tools, improve) : rerouter.pass()) {
      if (!isWanted(index)) break;
      yield;
    }
    owedToVicinity += (clock.elapsed - began) * (isVicinitysTurn ? VICINITY_TIME - 1 : VICINITY_TIME);
    isNew = best.lurd !== before;
    if (isNew) index = 0;
    else if (isVicinitysTurn) index++;
  }
}

/** Without other lines, this still cuts out the loops. */
function splice(best: Best, others: readonly string[]): void {
  if (best.lurd === null || best.lastSquare !== undefined) return;
  const { level, boxes, player } = best.start;
  const lines = [best.lurd, ...others].map((lurd) => ({ lurd, tag: null, isOwn: true }));
  const found = bestOfAll({ ...level, boxes, player }, lines, best.by);
  if (found) best.insist(found.lurd);
}

function* improve({ start, stretch, vicinity, by, memory }: Puzzle, tools: Tools): Task<string> {
  const { lurd, pushes, cells, end } = stretch;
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
