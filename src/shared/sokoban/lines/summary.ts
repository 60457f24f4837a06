import { endOf, type Run, walkTree } from '../../history/move-tree';
import { isPush, type Step } from '../direction';
import type { Game } from '../game';
import { combine, mix, Trace } from './trace';

export interface LineSummary {
  line: Run<Step>;
  moves: number;
  pushes: number;
  /** How many moves are made with its last push. */
  lastPush: number;
  boxesOnGoals: number;
  isSolved: boolean;
  /** Where its end came from, if it was the solver, the optimiser or a file that got there. */
  author: string | null;
  /** Lines that made the same pushes, or only the first of them, and so are no entry of their own. */
  variants: Run<Step>[];
}

/** The lines of a history as a player tells them apart, by their pushes. The player's own come first: solved ones, then the furthest. */
export function summarizeLines(game: Game): LineSummary[] {
  const byPushes = new Map<number, LineSummary[]>();
  const movesAtPush = [0];
  walkPushes(game, (key, trace, line, moves, keyBefore) => {
    if (key !== keyBefore) movesAtPush[trace.pushes] = moves;
    if (moves < endOf(line)) return;
    const { pushes, boxesOnGoals } = trace;
    const isSolved = !game.isReverse && pushes > 0 && boxesOnGoals === game.level.boxCount;
    const origin = line.origins.at(-1) ?? null;
    const author = origin === 'hint' ? null : origin;
    const lastPush = movesAtPush[pushes];
    byPushes.set(key, byPushes.get(key) ?? []);
    byPushes.get(key)?.push({ line, moves, pushes, lastPush, boxesOnGoals, isSolved, author, variants: [] });
  });

  // A line is outdone if another makes all its pushes and then one more.
  const outdoneBy = new Map<number, Run<Step>>();
  walkPushes(game, (key, _trace, line, _moves, keyBefore) => {
    if (key !== keyBefore && byPushes.has(keyBefore)) outdoneBy.set(keyBefore, line);
  });

  const entries: LineSummary[] = [];
  const entryOf = new Map<Run<Step>, LineSummary>();
  const furthestFirst = [...byPushes].sort(([, [a]], [, [b]]) => b.pushes - a.pushes);
  for (const [key, alike] of furthestFirst) {
    const further = outdoneBy.get(key);
    let entry = further && entryOf.get(further);
    for (const summary of alike.sort(bestOfAlike)) {
      if (entry && summary.line.name === null) entry.variants.push(summary.line);
      else if (summary.pushes > 0 || summary.line.name !== null) entries.push(summary);
      else continue;
      entry ??= summary;
      entryOf.set(summary.line, entry);
    }
  }
  return entries.sort(byStanding);
}

function bestOfAlike(a: LineSummary, b: LineSummary): number {
  return Number(b.line.name !== null) - Number(a.line.name !== null) || a.moves - b.moves;
}

function byStanding(a: LineSummary, b: LineSummary): number {
  if (!a.author !== !b.author) return a.author ? 1 : -1;
  if (a.isSolved || b.isSolved) return Number(b.isSolved) - Number(a.isSolved) || a.moves - b.moves;
  return b.pushes - a.pushes || b.boxesOnGoals - a.boxesOnGoals || a.moves - b.moves;
}

/** `key` is a hash of the pushes so far, in their order; `keyBefore` is what it was before this move. */
function walkPushes(
  game: Game,
  see: (key: number, trace: Trace, line: Run<Step>, moves: number, keyBefore: number) => void,
): void {
  const trace = new Trace(game.level, game.isReverse);
  const lows = [0];
  const highs = [0];
  const keyAt = (pushes: number): number => combine(lows[pushes], highs[pushes]);
  walkTree(game.history.lines, {
    enter(step, line, moves) {
      const before = trace.pushes;
      trace.enter(step);
      if (isPush(step)) {
        const push = trace.player * 128 + step.charCodeAt(0);
        lows[trace.pushes] = mix(push, lows[before]);
        highs[trace.pushes] = mix(highs[before], push);
      }
      see(keyAt(trace.pushes), trace, line, moves, keyAt(before));
    },
    leave: (step) => trace.leave(step),
  });
}
