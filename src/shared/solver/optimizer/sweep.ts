import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { isPush, type Step, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';
import { spell } from '../board/spell';
import type { Meter } from '../budget';
import type { Best } from '../optimal/best';
import { FreezeGuide } from '../optimal/guides';
import { type Guide, Search } from '../optimal/search';
import { runSearch, type Task, withinMemory } from '../optimal/task';
import { type Stretch, takeStretch } from './stretch';
import { Vicinity } from './vicinity';

export interface Stage {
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
export function* sweep(best: Best, stage: Stage, tools: Tools): Task {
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
  const freeze = new FreezeGuide(tools.terrain);
  const guide: Guide = {
    admits: (hash) => vicinity.has(hash),
    estimate: (boxes, moved) => freeze.estimate(boxes, moved),
  };
  // One unit of the measure outweighs all of the other, which so only breaks ties.
  const unit = lurd.length + 1;
  const prices = { walk: by === 'moves' ? unit : 1, push: unit + 1 };
  const cost = (lurd.length - pushes.length) * prices.walk + pushes.length * prices.push;
  const better = yield* runSearch(new Search(stretch, prices, cost, guide, memory), tools.clock);
  return better ? yield* spell(start, better, cells.squares[end.player]) : lurd;
}

/** The moves up to the middle push. */
function halfwayThrough(lurd: string): number {
  let left = Math.ceil(stepsOf(lurd).filter(isPush).length / 2);
  let length = 0;
  while (left > 0) if (isPush(lurd[length++] as Step)) left--;
  return length;
}
