import { stepsOf, vectorOf } from './direction';
import type { Level } from './level';
import { Position, type PositionView } from './position';

export interface Replay {
  /** The moves that were made, with capitals for the pushes. */
  lurd: string;
  position: PositionView;
  /** The number, from 1, of the move that stopped the replay. */
  blockedAt: number | null;
  /** Whether every move was made, and the level is solved after the last. */
  solved: boolean;
}

/** Strict, unlike a paste: it stops at the first blocked move. `letters` are l, u, r and d in either case. */
export function replay(level: Level, letters: string): Replay {
  const position = new Position(level);
  const steps = stepsOf(letters);
  for (const [index, letter] of steps.entries()) {
    const step = position.tryMove(...vectorOf(letter));
    if (!step) return { lurd: steps.slice(0, index).join(''), position, blockedAt: index + 1, solved: false };
    steps[index] = step;
  }
  return { lurd: steps.join(''), position, blockedAt: null, solved: position.isSolved };
}

/** The letters with their case corrected, if they solve the level. */
export function solutionOf(level: Level, letters: string): string | null {
  const { solved, lurd } = replay(level, letters);
  return solved ? lurd : null;
}
