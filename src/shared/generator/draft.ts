import type { Random } from '../base/random';
import { tidyBoard } from '../sokoban/board';
import { DIRECTIONS } from '../sokoban/direction';
import type { BoxLine, Start } from './pull-search';
import { fillDeadEnds, type Room } from './room';
import {
  distancesFrom,
  flood,
  has,
  listOf,
  OFFSETS,
  put,
  type Squares,
  STRIDE,
  setOf,
  surroundings,
} from './squares';

/** A level with its solution. */
export interface Draft extends Room {
  boxes: readonly number[];
  player: number;
  lurd: string;
  /** The squares that the player or a box is ever on. */
  used: Squares;
}

const FARTHEST_FROM_FIRST_PUSH = 3;

/** Places the player, and walks them from each box line to the next. */
export function draftOf(room: Room, { boxes, lines }: Start, random: Random): Draft {
  const open = room.floor.slice();
  for (const box of boxes) put(open, box, false);
  const used = setOf(open.length, [...boxes, ...room.goals]);
  const steps = distancesFrom(open, lines.slice(0, 1).map(squareBehind));
  const near = listOf(open).filter(
    (square) => steps[square] !== -1 && steps[square] <= FARTHEST_FROM_FIRST_PUSH,
  );
  const offGoals = near.filter((square) => !room.goals.includes(square));
  const start = random.pick(offGoals.length > 0 ? offGoals : near);
  let player = start;
  let lurd = '';
  const move = (offset: number): string => {
    put(used, player, true);
    player += offset;
    put(used, player, true);
    return DIRECTIONS[OFFSETS.indexOf(offset)];
  };
  for (const line of lines) {
    const distances = distancesFrom(open, [squareBehind(line)]);
    for (let left = distances[player]; left > 0; left--)
      lurd += move(OFFSETS.filter((offset) => distances[player + offset] === left - 1)[0]);
    const offset = offsetOf(line);
    while (player + offset !== line.to) lurd += move(offset).toUpperCase();
    put(open, line.from, true);
    put(open, line.to, false);
  }
  return { ...room, boxes, player: start, lurd, used };
}

/** Walls up the rooms that the solution has no use for. The floor beside its path stays, so as not to give it away. */
export function trim(draft: Draft): Draft {
  const near = surroundings(draft.used).map((row, y) => row & draft.floor[y]);
  const floor = setOf(near.length, []);
  flood(near, draft.player, floor);
  fillDeadEnds(floor, listOf(draft.used));
  return { ...draft, floor };
}

export function rowsOf({ floor, goals, boxes, player }: Draft): string[] {
  const walls = surroundings(floor);
  const symbolAt = (square: number): string => {
    if (!has(floor, square)) return has(walls, square) ? '#' : ' ';
    const isGoal = goals.includes(square);
    if (square === player) return isGoal ? '+' : '@';
    if (boxes.includes(square)) return isGoal ? '*' : '$';
    return isGoal ? '.' : ' ';
  };
  return tidyBoard(
    Array.from(floor, (_, y) => Array.from({ length: STRIDE }, (_, x) => symbolAt(y * STRIDE + x)).join('')),
  );
}

function offsetOf({ from, to }: BoxLine): number {
  return Math.sign(to - from) * (Math.abs(to - from) < STRIDE ? 1 : STRIDE);
}

function squareBehind(line: BoxLine): number {
  return line.from - offsetOf(line);
}
