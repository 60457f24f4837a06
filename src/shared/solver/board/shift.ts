/** A macro move by its outcome: a box goes `from` one square `to` another, and then the player can walk to `player`. */
export interface Shift {
  readonly from: number;
  /** Negated if the box leaves the board there. */
  readonly to: number;
  readonly player: number;
}

/** Shifts, with the boxes' squares and the player's before the first. */
export interface Line {
  readonly squares: readonly number[];
  readonly player: number;
  readonly shifts: Shift[];
}

/** The shifts that undo these, which were made with the player starting at `player`. */
export function reversed(shifts: readonly Shift[], player: number): Shift[] {
  return shifts
    .map(({ from, to }, index) => ({ from: to, to: from, player: shifts[index - 1]?.player ?? player }))
    .reverse();
}
