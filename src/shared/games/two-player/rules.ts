import type { Result } from '../../result';

/** 0 moves first. */
export type Side = 0 | 1;

export const STRENGTHS = [1, 2, 3, 4, 5] as const;
/** How well the computer plays: a child can beat 1, and 5 is its best. */
export type Strength = (typeof STRENGTHS)[number];

/** How a game ended. */
export interface Ending {
  /** Null for a tie. */
  winner: Side | null;
  /** The winning lines, each as its squares from one end to the other. */
  lines: number[][];
}

/** What a list of moves leads to. A square is `y * width + x`, from the top left. */
export interface Table {
  /** Whose piece is on each square. */
  squares: readonly (Side | null)[];
  /** Where the last piece went. */
  lastSquare: number | null;
  ending: Ending | null;
}

/** A game in which two sides take turns to put a piece on a grid. A move is a small whole number. */
export interface Rules {
  width: number;
  height: number;
  /** Every move must be legal. */
  tableAfter(moves: readonly number[]): Table;
  /** Why a move cannot be made in a game that has not ended, as a clause such as "column 4 is full"; or null. */
  refusal(table: Table, move: number): string | null;
  /** Moves as text, which `parse` reads. */
  spell(moves: readonly number[]): string;
  /** Checks that each move is on the board, but not that it is legal. */
  parse(text: string): Result<number[]>;
}

export function sideToMove(moves: readonly number[]): Side {
  return moves.length % 2 === 0 ? 0 : 1;
}
