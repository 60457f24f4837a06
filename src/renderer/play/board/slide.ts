const MILLISECONDS = 80;

/** One step that the game has already made, being shown. */
export interface Slide {
  /** What the step added to the player's square, and to the box's. */
  offset: number;
  /** Where the box that moved is now. */
  box: number | null;
  /** Those that the player and the box leave and reach. */
  squares: number[];
  startedAt: number;
}

export interface Snapshot {
  /** How many moves the game had made, undone or redone in all. */
  travelled: number;
  pushes: number;
  player: number;
}

/** Null unless exactly one move was made or undone: a jump is shown at once. */
export function slideBetween(before: Snapshot, now: Snapshot, isReverse: boolean): Slide | null {
  if (now.travelled - before.travelled !== 1) return null;
  const offset = now.player - before.player;
  const pushed = now.pushes - before.pushes;
  // A push sends the box ahead of the player; a pull draws it along behind; undoing either is the other.
  const box = pushed === 0 ? null : now.player + (isReverse ? -pushed : pushed) * offset;
  const squares = [now.player, ...(box === null ? [] : [box])].flatMap((square) => [square, square - offset]);
  return { offset, box, squares, startedAt: performance.now() };
}

/** The share of the way that is still to go, from 1 down to 0. */
export function remainingOf(slide: Slide): number {
  return Math.max(0, 1 - (performance.now() - slide.startedAt) / MILLISECONDS) ** 2;
}
