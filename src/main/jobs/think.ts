import { ok, type Result } from '../../shared/result';
import type { Turn } from '../../shared/two-player/setup';

/** Loads only the player that is asked for. */
export async function think({ game, size, moves, strength, seed }: Turn): Promise<Result<number>> {
  if (game === 'gomoku')
    return ok((await import('../../shared/gomoku/computer')).chooseMove(size, moves, strength, seed));
  return ok((await import('../../shared/connect-four/computer')).chooseMove(moves, strength, seed));
}
