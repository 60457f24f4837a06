import type { Best } from '../optimal/best';
import type { Task } from '../optimal/task';
import { cutLoops } from './cut-loops';
import { type Stage, sweep, type Tools } from './sweep';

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
  for (let stage = STAGES[0]; stage && isWanted(); stage = STAGES[index]) {
    const before: string = best.lurd;
    for (const _turn of sweep(best, stage, tools)) {
      if (!isWanted()) break;
      yield;
    }
    index = best.lurd === before ? index + 1 : 0;
  }
}
