import { isPush, lurdOf, stepsOf } from '../direction';
import type { Game } from '../game';
import { orientMoves } from '../orientation';
import { walkPath } from '../paths/walk';
import { replay, solutionOf } from '../replay';
import { lurdTo, type Visit, visitAll } from './visits';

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
