import type { Board } from '../sokoban/board';

export interface PackSolution {
  title: string;
  /** It solves the level, and its capitals are the pushes. */
  lurd: string;
  /** What the file says under it, such as who found it. */
  notes?: string;
}

/** Moves that can all be made, but that leave the level unsolved. */
export interface SavedGame {
  title: string;
  /** The moves up to where the game stood. Its capitals are the pushes. */
  lurd: string;
  /** The moves after that, which had been taken back. */
  redo?: string;
  notes?: string;
}

export interface PackLevel {
  title: string;
  /** Its own, or else the pack's. */
  author: string | null;
  notes: string;
  board: Board;
  maxMoves: number | null;
  solutions: PackSolution[];
  savedGames?: SavedGame[];
  /** Why it cannot be played, as a clause: "it has no player". */
  problem: string | null;
}

/** Plain data, so that it can pass between processes. */
export interface Pack {
  title: string;
  author: string | null;
  email: string | null;
  url: string | null;
  notes: string;
  levels: PackLevel[];
  /** What the reader could not use, each naming the place. */
  warnings: string[];
  /** The first warning is about its encoding. */
  isEncodingInDoubt?: true;
}
