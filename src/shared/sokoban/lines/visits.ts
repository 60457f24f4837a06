import { alongPath, pathTo, type Run, walkTree } from '../../history/move-tree';
import { isPush, lurdOf, type Step, stepsOf } from '../direction';
import type { Game } from '../game';
import { orientMoves } from '../orientation';
import { walkPath } from '../paths/walk';
import { replay, solutionOf } from '../scores';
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
function visitAll(game: Game, see: (trace: Trace, line: Run<Step> | null, moves: number) => void): void {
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

type Meeting = Visit & { player: number };

/** Each try replays a line, and the shortest come first. */
const MOST_TRIES = 200;
const HALF_TURN = { swaps: false, flipsX: true, flipsY: true };

/** A solution made of a forward line and a backward line that meet, checked by replay. */
export function joinLines(forward: Game, reverse: Game): string | null {
  const pulledTo = soonestVisits(reverse, (_hash, pulls) => pulls > 0);
  if (pulledTo.size === 0) return null;
  const pairs = [...soonestVisits(forward, (hash) => pulledTo.has(hash))].flatMap(([hash, aheads]) =>
    aheads.flatMap((ahead) => (pulledTo.get(hash) ?? []).map((behind) => ({ ahead, behind }))),
  );
  pairs.sort((a, b) => a.ahead.moves + a.behind.moves - b.ahead.moves - b.behind.moves);
  for (const { ahead, behind } of pairs.slice(0, MOST_TRIES)) {
    const opening = lurdTo(ahead);
    const walk = walkPath(replay(forward.level, opening).position, behind.player);
    const solution =
      walk && solutionOf(forward.level, opening + lurdOf(walk) + playedForwards(lurdTo(behind)));
    if (solution) return solution;
  }
  return null;
}

/** By the hash of the boxes: for each square that a push left the player on, the soonest it did. */
function soonestVisits(
  game: Game,
  isWanted: (hash: number, pushes: number) => boolean,
): Map<number, Meeting[]> {
  const visits = new Map<number, Meeting[]>();
  visitAll(game, ({ boxesHash, pushes, player }, line, moves) => {
    const last = line?.moves[moves - line.start - 1];
    if ((last && !isPush(last)) || !isWanted(boxesHash, pushes)) return;
    const known = visits.get(boxesHash) ?? [];
    if (known.some((visit) => visit.player === player && visit.moves <= moves)) return;
    visits.set(boxesHash, [...known.filter((visit) => visit.player !== player), { line, moves, player }]);
  });
  return visits;
}

/** The walk before the first pull only chose where to end. */
function playedForwards(backward: string): string {
  return lurdOf(stepsOf(orientMoves(HALF_TURN, backward.replace(/^[a-z]+/, ''))).reverse());
}
