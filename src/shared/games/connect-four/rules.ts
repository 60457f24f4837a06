import { fail, ok, type Result } from '../../base/result';
import { quote } from '../../base/words';
import type { Message } from '../../messages/message';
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

function refusal({ squares }: Table, column: number): Message | null {
  if (!Number.isInteger(column) || column < 0 || column >= WIDTH)
    return { code: 'noSuchColumn', column: column + 1 };
  return squares[column] === null ? null : { code: 'columnFull', column: column + 1 };
}

function spell(moves: readonly number[]): string {
  return moves.map((column) => column + 1).join('');
}

function parse(text: string): Result<number[]> {
  const bad = /[^1-7\s,]/u.exec(text);
  if (bad) return fail({ code: 'notAColumn', place: bad.index + 1, character: quote(bad[0]) });
  return ok(Array.from(text.replace(/[\s,]/g, ''), (digit) => Number(digit) - 1));
}

/** A move is a column from 0 to 6, and is written as a digit from 1 to 7. */
export const CONNECT_FOUR: Rules = { width: WIDTH, height: HEIGHT, tableAfter, refusal, spell, parse };
