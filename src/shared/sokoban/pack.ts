import type { Board } from './board';

export interface PackLevel {
  title: string;
  board: Board;
  maxMoves: number | null;
}

export interface Pack {
  title: string;
  levels: PackLevel[];
  /** What the reader could not use, each naming the place. */
  warnings: string[];
}
