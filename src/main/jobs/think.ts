import { ok, type Result } from '../../shared/base/result';
import type { Turn } from '../../shared/games/two-player/rules';

/** Loads only the player that is asked for. */
export async function think({ game, size, moves, strength, seed }: Turn): Promise<Result<number>> {
  if (game === 'gomoku')
    return ok((await import('../../shared/games/gomoku/computer')).chooseMove(size, moves, strength, seed));
  return ok((await import('../../shared/games/connect-four/computer')).chooseMove(moves, strength, seed));
}
