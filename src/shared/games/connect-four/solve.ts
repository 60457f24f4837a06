import { type Position, SQUARES } from './bitboard';
import { POINT } from './estimate';
import { type Search, winAfter } from './search';

/**
 * The score with best play, in a game that has not ended: 0 for a tie, 22 less the winner's discs if the side to move
 * wins, and the negative of that if it loses.
 */
export function solve(search: Search, position: Position): number {
  search.restart(SQUARES);
  return narrow(position.discs, (target) => search.bound(position, target)) / POINT;
}

/** Closes in on the exact score of a position with so many discs, from bounds such as `Search.bound` gives. */
export function narrow(discs: number, bound: (target: number) => number): number {
  let least = 0 - winAfter(discs + 1) / POINT;
  let most = winAfter(discs) / POINT;
  while (least < most) {
    // To ask about a quick win or loss takes only a shallow search, so the questions start far from a tie.
    const middle = (least + most) >> 1;
    const toBeat = middle <= 0 ? Math.min(middle, Math.trunc(least / 2)) : Math.max(middle, most >> 1);
    const found = bound((toBeat + 1) * POINT) / POINT;
    if (found > toBeat) least = found;
    else most = found;
  }
  return least * POINT;
}
