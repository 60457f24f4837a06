import type { Random } from '../base/random';
import { flood, has, listOf, OFFSETS, put, rowAt, type Squares, STRIDE, setOf } from './squares';

/** A level without its boxes and player. */
export interface Room {
  floor: Squares;
  goals: readonly number[];
}

/** What all the rooms tried for one level have in common. */
export interface Layout {
  width: number;
  height: number;
  boxes: number;
  /** Of the walls. */
  symmetry: 'none' | 'mirror' | 'turn';
  hasGoalArea: boolean;
}

/** Widths and heights of the halls and passages from which a first room is dug. */
const PIECES = [
  [2, 2],
  [3, 2],
  [2, 3],
  [3, 1],
  [1, 3],
  [4, 1],
  [1, 4],
] as const;
const FLOOR_PERCENT = 58;
const LEAST_FLOOR_PER_BOX = 4;
const TRIES_PER_SQUARE = 20;

/** Null if this try came to nothing, as for `changeRoom`. */
export function digRoom(layout: Layout, random: Random): Room | null {
  const { width, height, boxes } = layout;
  const area = (width - 2) * (height - 2);
  const wanted = Math.max((area * FLOOR_PERCENT) / 100, boxes * LEAST_FLOOR_PER_BOX + 2);
  let floor = setOf(height, []);
  dig(layout, floor, (height >> 1) * STRIDE + (width >> 1), true);
  let squares = listOf(floor);
  for (let tries = area * TRIES_PER_SQUARE; tries > 0 && squares.length < wanted; tries--) {
    const [across, down] = random.pick(PIECES);
    const corner =
      random.pick(squares) + random.pick(OFFSETS) - random.below(across) - random.below(down) * STRIDE;
    const larger = floor.slice();
    for (let index = 0; index < across * down; index++)
      dig(layout, larger, corner + (index % across) + Math.floor(index / across) * STRIDE, true);
    if (countOpenSpaces(larger) > boxes >> 2) continue;
    floor = larger;
    squares = listOf(floor);
  }
  const goals: number[] = [];
  while (goals.length < boxes) {
    const goal = placeForGoal(layout, { floor, goals }, random);
    if (goal === null) return null;
    goals.push(goal);
  }
  return tidy(layout, { floor, goals });
}

/** A copy with a goal moved, or with a few neighbouring squares turned from wall to floor or back. */
export function changeRoom(layout: Layout, room: Room, random: Random): Room | null {
  const floor = room.floor.slice();
  if (random.below(4) === 0) {
    const goals = room.goals.toSpliced(random.below(room.goals.length), 1);
    const goal = placeForGoal(layout, { floor, goals }, random);
    return goal === null ? null : tidy(layout, { floor, goals: [...goals, goal] });
  }
  let square = random.pick(listOf(floor));
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    square += random.pick(OFFSETS);
    if (isInside(layout, square)) dig(layout, floor, square, !has(floor, square));
  }
  return tidy(layout, { floor, goals: room.goals });
}

/** Blocks of 3 x 3 floor squares. They multiply the positions and add nothing to think about. */
export function countOpenSpaces(floor: Squares): number {
  const middles = floor.map((row, y) => {
    const columns = row & rowAt(floor, y - 1) & rowAt(floor, y + 1);
    return columns & (columns << 1) & (columns >> 1);
  });
  return listOf(middles).length;
}

/** Walls up every blind alley that does not end in one of `kept`. */
export function fillDeadEnds(floor: Squares, kept: readonly number[]): void {
  const pending = listOf(floor);
  for (const square of pending) {
    if (!has(floor, square) || kept.includes(square)) continue;
    const exits = OFFSETS.filter((offset) => has(floor, square + offset));
    if (exits.length > 1) continue;
    put(floor, square, false);
    for (const offset of exits) pending.push(square + offset);
  }
}

/** Within the outer walls. */
function isInside({ width, height }: Layout, square: number): boolean {
  const [x, y] = [square % STRIDE, square >> 5];
  return x >= 1 && y >= 1 && x <= width - 2 && y <= height - 2;
}

function dig(layout: Layout, floor: Squares, square: number, isFloor: boolean): void {
  if (!isInside(layout, square)) return;
  put(floor, square, isFloor);
  put(floor, twinOf(layout, square), isFloor);
}

function twinOf({ width, height, symmetry }: Layout, square: number): number {
  if (symmetry === 'none') return square;
  const y = square >> 5;
  return (symmetry === 'turn' ? height - 1 - y : y) * STRIDE + width - 1 - (square % STRIDE);
}

function placeForGoal({ hasGoalArea }: Layout, { floor, goals }: Room, random: Random): number | null {
  const isBesideGoal = (square: number): boolean => OFFSETS.some((offset) => goals.includes(square + offset));
  const places = listOf(floor).filter(
    (square) => !goals.includes(square) && (!hasGoalArea || goals.length === 0 || isBesideGoal(square)),
  );
  return places.length > 0 ? random.pick(places) : null;
}

/** Keeps the floor that joins the goals, if they are joined. */
function tidy(layout: Layout, { floor, goals }: Room): Room | null {
  const [first] = goals;
  const holdsGoals = (squares: Squares): boolean => goals.every((goal) => has(squares, goal));
  if (!holdsGoals(floor)) return null;
  const joined = setOf(layout.height, []);
  flood(layout.hasGoalArea ? setOf(layout.height, goals) : floor, first, joined);
  if (!holdsGoals(joined)) return null;
  flood(floor, first, joined);
  fillDeadEnds(joined, goals);
  return { floor: joined, goals };
}
