// Plain searches that prune nothing, as the truth against which the clever ones are tested.
import { floodFill, markedSquares, neighbourOffsets } from '../../src/shared/sokoban/grid';
import type { Level } from '../../src/shared/sokoban/level';

export interface State {
  boxes: Uint8Array;
  player: number;
}

type Mode = 'push' | 'pull';

export function reachOf(level: Level, { boxes, player }: State) {
  return floodFill(
    level,
    level.floor.map((floor, square) => (boxes[square] ? 0 : floor)),
    player,
  );
}

/** The same for positions that differ only by a walk. */
export function keyOf(level: Level, state: State) {
  return String.fromCharCode(reachOf(level, state).indexOf(1), ...markedSquares(state.boxes));
}

/** One step by the player that pushes or pulls a box, or null if there is none to move or no room. */
export function shift(level: Level, { boxes, player }: State, offset: number, mode: Mode): State | null {
  const from = mode === 'push' ? player + offset : player - offset;
  const entered = mode === 'push' ? from + offset : player + offset;
  if (!boxes[from] || !level.floor[entered] || boxes[entered]) return null;
  const moved = boxes.slice();
  moved[from] = 0;
  moved[from + offset] = 1;
  return { boxes: moved, player: player + offset };
}

/** Every position that is a walk and one push, or pull, away. */
export function successors(level: Level, state: State, mode: Mode) {
  const offsets = neighbourOffsets(level);
  const found: State[] = [];
  for (const player of markedSquares(reachOf(level, state))) {
    for (const offset of offsets) {
      const next = shift(level, { boxes: state.boxes, player }, offset, mode);
      if (next) found.push(next);
    }
  }
  return found;
}

/** Every position that pushes, or pulls, lead to, by `keyOf`, with the fewest that it takes. */
export function explore(level: Level, starts: State[], mode: Mode) {
  const found = new Map(starts.map((state) => [keyOf(level, state), { ...state, pushes: 0 }]));
  for (const state of found.values()) {
    for (const next of successors(level, state, mode)) {
      const key = keyOf(level, next);
      if (!found.has(key)) found.set(key, { ...next, pushes: state.pushes + 1 });
    }
  }
  return found;
}

/** Every position from which all the boxes can be brought home, with the fewest pushes that it takes. */
export function solvablePositions(level: Level) {
  const ends = markedSquares(level.floor).filter((square) => !level.goals[square]);
  return explore(
    level,
    ends.map((player) => ({ boxes: level.goals, player })),
    'pull',
  );
}

/**
 * Step by step, the lowest cost of every position, best first. `canMove` tells whether the step from one
 * position to the next, which moves a box, is allowed.
 */
export function* cheapestFirst(
  level: Level,
  start: State,
  by: 'moves' | 'pushes',
  mode: Mode,
  canMove: (next: State) => boolean = () => true,
) {
  const other = by === 'moves' ? 'pushes' : 'moves';
  const pending = [{ boxes: start.boxes, player: start.player, moves: 0, pushes: 0 }];
  const settled = new Set<string>();
  for (let state = pending.pop(); state; state = pending.pop()) {
    const key = String.fromCharCode(state.player, ...markedSquares(state.boxes));
    if (settled.has(key)) continue;
    settled.add(key);
    yield state;
    const moves = state.moves + 1;
    for (const offset of neighbourOffsets(level)) {
      const player = state.player + offset;
      if (level.floor[player] && !state.boxes[player]) pending.push({ ...state, player, moves });
      const next = shift(level, state, offset, mode);
      if (next && canMove(next)) pending.push({ ...next, moves, pushes: state.pushes + 1 });
    }
    pending.sort((a, b) => b[by] - a[by] || b[other] - a[other]);
  }
}
