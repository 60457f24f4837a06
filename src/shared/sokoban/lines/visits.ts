import { alongPath, pathTo, type Run, walkTree } from '../../history/move-tree';
import { lurdOf, type Step } from '../direction';
import type { Game } from '../game';
import { Trace } from './trace';

/** A position in a history: so many moves along a line. */
export interface Visit {
  /** Null at the start. */
  line: Run<Step> | null;
  moves: number;
}

export function lurdTo({ line, moves }: Visit): string {
  return line ? lurdOf(alongPath(pathTo(line), moves, (run) => run.moves)) : '';
}

/** Calls `see` at the start and after every move of every line. */
export function visitAll(
  game: Game,
  see: (trace: Trace, line: Run<Step> | null, moves: number) => void,
): void {
  const trace = new Trace(game.level, game.isReverse);
  see(trace, null, 0);
  walkTree(game.history.lines, {
    enter(step, line, moves) {
      trace.enter(step);
      see(trace, line, moves);
    },
    leave: (step) => trace.leave(step),
  });
}

/** The soonest that any line reached the current position, if that was in fewer moves than now. */
export function earlierVisit(game: Game): Visit | null {
  const now = new Trace(game.level, game.isReverse);
  for (const step of game.history.moves()) now.enter(step);
  const { player, boxesHash, pushes } = now;
  let soonest: Visit = { line: null, moves: game.moves };
  visitAll(game, (trace, line, moves) => {
    if (moves >= soonest.moves || trace.player !== player || trace.boxesHash !== boxesHash) return;
    // With every box home, having pushed one is what tells the end from the start.
    if (trace.pushes > 0 || pushes === 0 || !game.isCompleted) soonest = { line, moves };
  });
  return soonest.moves < game.moves ? soonest : null;
}
