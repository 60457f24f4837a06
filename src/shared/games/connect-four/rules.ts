import { fail, ok, type Result } from '../../base/result';
import { figure, quote } from '../../base/words';
import { type Rules, type Table, tableOf } from '../two-player/rules';

const WIDTH = 7;
const HEIGHT = 6;

function tableAfter(moves: readonly number[]): Table {
  const heights = Array<number>(WIDTH).fill(0);
  const placed = moves.map((column) => {
    const height = heights[column] + 1;
    heights[column] = height;
    return (HEIGHT - height) * WIDTH + column;
  });
  return tableOf(WIDTH, HEIGHT, 4, placed);
}

function refusal({ squares }: Table, column: number): string | null {
  if (!Number.isInteger(column) || column < 0 || column >= WIDTH) return `there is no column ${column + 1}`;
  return squares[column] === null ? null : `column ${column + 1} is full`;
}

function spell(moves: readonly number[]): string {
  return moves.map((column) => column + 1).join('');
}

function parse(text: string): Result<number[]> {
  const bad = /[^1-7\s,]/u.exec(text);
  if (bad) return fail(`character ${figure(bad.index + 1)}, ${quote(bad[0])}, is not a column from 1 to 7`);
  return ok(Array.from(text.replace(/[\s,]/g, ''), (digit) => Number(digit) - 1));
}

/** A move is a column from 0 to 6, and is written as a digit from 1 to 7. */
export const CONNECT_FOUR: Rules = { width: WIDTH, height: HEIGHT, tableAfter, refusal, spell, parse };
