import { neighbourOffsets } from '../../src/shared/sokoban/grid';
import type { Level } from '../../src/shared/sokoban/level';
import { keyOf, reachOf, shift } from './exhaustive';

/** The fewest box lines that solve a level, by plain breadth-first search with pushes. */
export function fewestBoxLines(level: Level) {
  const pending = [{ boxes: level.boxes, player: level.player, lines: 0 }];
  const seen = new Set();
  for (const state of pending) {
    if (state.boxes.every((box, square) => box === level.goals[square])) return state.lines;
    for (const [player, isReached] of reachOf(level, state).entries()) {
      for (const offset of isReached ? neighbourOffsets(level) : []) {
        let next = shift(level, { ...state, player }, offset, 'push');
        for (; next; next = shift(level, next, offset, 'push')) {
          const key = keyOf(level, next);
          if (!seen.has(key)) pending.push({ ...next, lines: state.lines + 1 });
          seen.add(key);
        }
      }
    }
  }
  return null;
}
