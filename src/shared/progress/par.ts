import { scramble } from '../base/random';
import type { PackLevel } from '../packs/pack';
import type { Board } from '../sokoban/board';
import { SHIPPED_PARS } from './shipped-pars';

export const MOST_STARS = 3;

/** The moves that earn every star. It is never a guess: `source` says what vouches for it. */
export interface Par {
  moves: number;
  /** MaxMoves; for a level that ships, the fewest possible; or a solution in the level's file. */
  source: 'limit' | 'proved' | 'file';
}

export function parOf({
  board,
  maxMoves,
  solutions,
  title,
}: Pick<PackLevel, 'board' | 'maxMoves' | 'solutions' | 'title'>): Par | null {
  if (maxMoves !== null) return { moves: maxMoves, source: 'limit' };
  const shipped = SHIPPED_PARS.get(title);
  if (shipped && shipped.checksum === checksumOf(board)) return { moves: shipped.moves, source: 'proved' };
  const moves = solutions.reduce((fewest, { lurd }) => Math.min(fewest, lurd.length), Infinity);
  return solutions.length > 0 ? { moves, source: 'file' } : null;
}

/** Tells a level that ships from an edited copy, or from another of the same title. */
export function checksumOf(board: Board): number {
  return [...board.join('\n')].reduce((sum, square) => scramble(sum + square.charCodeAt(0)), 0);
}

/** The most moves that still earn so many stars: the par for three, half as many again for two, and any for one. */
export function movesForStars(stars: number, { moves }: Par): number {
  return stars === MOST_STARS ? moves : stars === 2 ? Math.ceil(moves * 1.5) : Infinity;
}

export function starsFor(moves: number, par: Par): number {
  return [MOST_STARS, 2].find((stars) => moves <= movesForStars(stars, par)) ?? 1;
}

export function movesOverLimit(moves: number, par: Par | null): number {
  return par?.source === 'limit' ? Math.max(0, moves - par.moves) : 0;
}
