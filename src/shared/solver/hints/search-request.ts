import type { Measure } from '../../sokoban/scores';

/** What the window asks of the solver. `lurd` is a line of play from the level's start. */
export type SearchRequest = { lurd: string; seconds: number } /** Is the end of the line solvable? */ & (
  | { task: 'check' }
  /** The end of the line is lost: how many of its moves can stay? `safeMoves` of them are known to. */
  | { task: 'rewind'; safeMoves: number | null }
  /** Like `check`, and then shortens what follows the line; for all the time it has, if it has more moves than is `goodEnough`. */
  | { task: 'solve'; goodEnough: number | null }
  /** The line is a solution. */
  | { task: 'optimize'; by: Measure }
);

export interface SearchOutcome {
  /** For `rewind`, `unknown` means that a later position may be solvable too. */
  status: 'solved' | 'unsolvable' | 'unknown';
  /** From the level's start. Whoever receives it replays it before any use. */
  solution: string | null;
  /** Nothing is shorter by the measure that was asked for. */
  proved: boolean;
  isOutOfMemory: boolean;
}

export type SearchUpdate = { positions: number } | { solution: string };
