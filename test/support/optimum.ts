import { neighbourOffsets } from '../../src/shared/sokoban/grid';
import type { PositionView } from '../../src/shared/sokoban/position';
import { keyOf, shift, successors } from './exhaustive';

/** The fewest moves, or pushes, that solve a position, by plain breadth-first search. Null if none do. */
export function optimumOf({ level, boxes, player, pushes }: PositionView, by: 'moves' | 'pushes') {
  const stepsFrom = (state) =>
    neighbourOffsets(level).flatMap((offset) => {
      const next = state.player + offset;
      if (level.floor[next] && !state.boxes[next]) return { ...state, player: next };
      const pushed = shift(level, state, offset, 'push');
      return pushed ? { ...pushed, hasPushed: true } : [];
    });
  const pushesFrom = (state) =>
    successors(level, state, 'push').map((next) => ({ ...next, hasPushed: true }));
  const pending = [{ boxes, player, hasPushed: pushes > 0, cost: 0 }];
  const seen = new Set();
  for (const state of pending) {
    if (state.hasPushed && state.boxes.every((box, square) => box === level.goals[square])) return state.cost;
    for (const next of by === 'moves' ? stepsFrom(state) : pushesFrom(state)) {
      const key = `${next.hasPushed} ${by === 'moves' ? [next.player, next.boxes.join('')] : keyOf(level, next)}`;
      if (!seen.has(key)) pending.push({ ...next, cost: state.cost + 1 });
      seen.add(key);
    }
  }
  return null;
}
