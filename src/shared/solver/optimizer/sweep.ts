import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { isPush, type Step, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';
import { Meter } from '../budget';
import type { Best } from '../optimal/best';
import { type Task, withinMemory } from '../optimal/search';
import { type Stretch, takeStretch, Vicinity } from './vicinity';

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

export function shareOfMemory({ bytesLeft }: Meter, share: number): Meter {
  return new Meter({ seconds: Number.POSITIVE_INFINITY, megabytes: (bytesLeft * share) / 2 ** 20 });
}

/** How many moves at the two ends of a solution stay as they are. The tail follows a push. */
export interface Kept {
  readonly head: number;
  readonly tail: number;
}

/** A stretch, with all that a search for a better one needs. */
export interface Puzzle {
  readonly start: PositionView;
  /** The move that led to `start`, if there was one. */
  readonly lastMove: string;
  readonly stretch: Stretch;
  readonly vicinity: Vicinity;
  readonly by: Measure;
  readonly memory: Meter;
}

/** A report replays the whole line, so a long one is reported less often. */
const MOVES_REPLAYED_PER_MS = 500;
const FEWEST_PUSHES = 4;

/** Goes once along the solution in overlapping stretches, and replaces each with the best in its vicinity. */
export function* sweep(
  best: Best,
  stage: Stage,
  tools: Tools,
  improve: (puzzle: Puzzle, tools: Tools) => Task<string>,
  { head, tail }: Kept = { head: 0, tail: 0 },
): Task {
  const position = best.start.clone();
  const whole = best.lurd ?? '';
  const ending = whole.slice(whole.length - tail);
  let done = '';
  let lastMove = '';
  let rest = whole.slice(0, whole.length - tail);
  const pass = (moves: number): void => {
    const passed = rest.slice(0, moves);
    for (const step of stepsOf(passed)) position.tryMove(...vectorOf(step));
    done += passed;
    lastMove = passed.at(-1) ?? lastMove;
    rest = rest.slice(moves);
  };
  function* search(stretch: Stretch): Task<string> {
    const memory = tools.memory();
    const vicinity = new Vicinity(stretch, stage.reach, memory);
    yield* vicinity.fill();
    return yield* improve({ start: position, lastMove, stretch, vicinity, by: best.by, memory }, tools);
  }
  let hasNews = false;
  let reportedAt = tools.clock.elapsed;
  const report = (): void => {
    if (hasNews) best.insist(done + rest + ending);
    hasNews = false;
    reportedAt = tools.clock.elapsed;
  };
  pass(head);
  try {
    for (let { pushes } = stage; pushes >= FEWEST_PUSHES; ) {
      const stretch = takeStretch(
        tools.terrain,
        position,
        rest,
        pushes,
        tail === 0 && best.lastSquare === undefined,
      );
      const lurd = yield* withinMemory(search(stretch));
      if (lurd === null) {
        pushes = stretch.pushes.length >> 1;
        continue;
      }
      const isLast = stretch.lurd.length === rest.length;
      hasNews ||= lurd !== stretch.lurd;
      rest = lurd + rest.slice(stretch.lurd.length);
      if (isLast) return;
      pass(halfwayThrough(lurd));
      if ((tools.clock.elapsed - reportedAt) * MOVES_REPLAYED_PER_MS > done.length + rest.length) report();
    }
  } finally {
    report();
  }
}

/** The moves up to the middle push. */
function halfwayThrough(lurd: string): number {
  let left = Math.ceil(stepsOf(lurd).filter(isPush).length / 2);
  let length = 0;
  while (left > 0) if (isPush(lurd[length++] as Step)) left--;
  return length;
}
