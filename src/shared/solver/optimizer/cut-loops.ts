import { isPush, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import { scramble } from '../optimal/cells';
import type { Task } from '../optimal/task';

const STEPS_PER_TURN = 10_000;

/**
 * Drops whatever lies between two visits to one position, and all that follows the first solved one. Positions
 * are told apart by a hash of 53 bits, so the result still has to be replayed.
 */
export function* cutLoops(start: PositionView, lurd: string): Task<string> {
  const position = start.clone();
  const { size, stride } = start.level;
  const hashes: number[] = [];
  const lastVisits = new Map<number, number>();
  let low = 0;
  let high = 0;
  const visit = (): void => {
    // Before the first push the same boxes and player are another position, since they are not yet a solution.
    const player = position.player + size * (position.pushes > 0 ? 2 : 3);
    const hash = ((high ^ scramble(player)) >>> 11) * 2 ** 32 + ((low ^ scramble(-player)) >>> 0);
    lastVisits.set(hash, hashes.push(hash) - 1);
  };
  visit();
  for (const step of stepsOf(lurd)) {
    const [dx, dy] = vectorOf(step);
    position.tryMove(dx, dy);
    for (const square of isPush(step) ? [position.player, position.player + dx + dy * stride] : []) {
      low ^= scramble(square);
      high ^= scramble(square + size);
    }
    visit();
    if (position.isSolved) break;
    if (hashes.length % STEPS_PER_TURN === 0) yield;
  }
  const lastVisitOf = (index: number): number => lastVisits.get(hashes[index] ?? 0) ?? index;
  let kept = '';
  for (let index = lastVisitOf(0); index < hashes.length - 1; index = lastVisitOf(index + 1))
    kept += lurd[index];
  return kept;
}
