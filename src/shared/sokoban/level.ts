import { MAX_BOARD_SIDE } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { quote } from '../base/words';
import type { Message } from '../messages/message';
import type { Board } from './board';
import { widthOf } from './board';
import type { Grid } from './grid';
import { makeGrid, markedSquares, squareAt } from './grid';

/** A box or a goal that the player can never reach: drawn, but no part of the puzzle. */
interface Ornament {
  readonly square: number;
  readonly box: boolean;
  readonly goal: boolean;
}

/** A board that can be played. The arrays are indexed by square, and hold 0 or 1. */
export interface Level extends Grid {
  readonly walls: Uint8Array;
  /** The squares that the player could reach on an empty board. */
  readonly floor: Uint8Array;
  readonly goals: Uint8Array;
  readonly boxes: Uint8Array;
  readonly player: number;
  readonly boxCount: number;
  readonly ornaments: readonly Ornament[];
}

/** Only in the sandbox, where boxes can be lifted out. Such a level is solved when every box is on any goal. */
export function hasSpareGoals({ goals, boxCount }: Level): boolean {
  return markedSquares(goals).length > boxCount;
}

export function parseLevel(board: Board, { allowsSpareGoals = false } = {}): Result<Level> {
  const surveyed = survey(board, allowsSpareGoals);
  if (!surveyed.ok) return surveyed;
  const { grid, squares, player, boxCount } = surveyed.value;
  const walls = new Uint8Array(grid.size);
  const floor = new Uint8Array(grid.size);
  const goals = new Uint8Array(grid.size);
  const boxes = new Uint8Array(grid.size);
  const ornaments: Ornament[] = [];
  for (let square = 0; square < grid.size; square++) {
    const flags = squares[square];
    const box = (flags & BOX) !== 0;
    const goal = (flags & GOAL) !== 0;
    if (flags & WALL) walls[square] = 1;
    else if (flags & INSIDE) {
      floor[square] = 1;
      boxes[square] = Number(box);
      goals[square] = Number(goal);
    } else if (box || goal) ornaments.push({ square, box, goal });
  }
  const { width, height, stride, size } = grid;
  return ok({ width, height, stride, size, walls, floor, goals, boxes, player, boxCount, ornaments });
}

const WALL = 1;
const BOX = 2;
const GOAL = 4;
/** The player could reach it on an empty board. */
const INSIDE = 8;
const PLAYER = 16;
const FRAME = 32;

interface Survey {
  grid: Grid;
  /** The flags above, by square. The next survey overwrites them. */
  squares: Uint8Array;
  player: number;
  boxCount: number;
}

const SYMBOLS = { ' ': 0, '#': WALL, $: BOX, '.': GOAL, '*': BOX | GOAL, '@': PLAYER, '+': PLAYER | GOAL };
const FLAGS_BY_CODE = new Int8Array(128).fill(-1);
for (const [symbol, flags] of Object.entries(SYMBOLS)) FLAGS_BY_CODE[symbol.charCodeAt(0)] = flags;

// Opening a pack checks every board in it, and allocating for each would take most of the time.
const squares = new Uint8Array(makeGrid(MAX_BOARD_SIDE, MAX_BOARD_SIDE).size);
const pending = new Int32Array(squares.length);

/** Why a board cannot be played, as `parseLevel` would say it, without the cost of making a level. */
export function problemOf(board: Board): Message | null {
  const surveyed = survey(board);
  return surveyed.ok ? null : surveyed.error;
}

export function survey(board: Board, allowsSpareGoals = false): Result<Survey> {
  const grid = makeGrid(widthOf(board), board.length);
  const { width, height } = grid;
  if (width === 0) return fail({ code: 'noRows' });
  if (width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE)
    return fail({ code: 'boardTooLarge', width, height, limit: MAX_BOARD_SIDE });

  squares.fill(FRAME, 0, grid.size);
  let player = 0;
  let players = 0;
  for (let y = 0; y < height; y++) {
    const row = board[y];
    const first = squareAt(grid, 0, y);
    for (let x = 0; x < width; x++) {
      const flags = x < row.length ? (FLAGS_BY_CODE[row.charCodeAt(x)] ?? -1) : 0;
      if (flags === -1) return fail(describeStray(row, x, y));
      squares[first + x] = flags;
      if (!(flags & PLAYER)) continue;
      player = first + x;
      players++;
    }
  }
  if (players !== 1) return fail(players === 0 ? { code: 'noPlayer' } : { code: 'severalPlayers', players });

  const { boxCount, goalCount } = markInside(grid, player);
  if (allowsSpareGoals ? boxCount > goalCount : boxCount !== goalCount)
    return fail({ code: 'boxesUnlikeGoals', boxes: boxCount, goals: goalCount });
  if (boxCount === 0) return fail({ code: 'noBoxInReach' });
  return ok({ grid, squares, player, boxCount });
}

function markInside({ stride }: Grid, player: number): { boxCount: number; goalCount: number } {
  let boxCount = 0;
  let goalCount = 0;
  let waiting = 0;
  const enter = (square: number): void => {
    const flags = squares[square];
    if (flags & (WALL | FRAME | INSIDE)) return;
    squares[square] = flags | INSIDE;
    if (flags & BOX) boxCount++;
    if (flags & GOAL) goalCount++;
    pending[waiting++] = square;
  };
  enter(player);
  while (waiting > 0) {
    const square = pending[--waiting];
    enter(square - 1);
    enter(square + 1);
    enter(square - stride);
    enter(square + stride);
  }
  return { boxCount, goalCount };
}

function describeStray(row: string, x: number, y: number): Message {
  const stray = [...row.slice(x, x + 2)][0];
  return { code: 'strayCharacter', character: quote(stray), row: y + 1, column: x + 1 };
}
