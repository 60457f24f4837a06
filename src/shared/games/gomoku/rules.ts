import { fail, ok, type Result } from '../../base/result';
import { quote } from '../../base/words';
import { type Rules, tableOf } from '../two-player/rules';

const IN_A_ROW = 5;
const FIRST_LETTER = 'a'.charCodeAt(0);

/** From `a` at the left, with no letter skipped. */
export function columnName(x: number): string {
  return String.fromCharCode(FIRST_LETTER + x);
}

/** From 1 at the bottom, though `y` counts from the top. */
export function rowName(size: number, y: number): string {
  return String(size - y);
}

function pointName(size: number, square: number): string {
  return columnName(square % size) + rowName(size, Math.floor(square / size));
}

function parseMoves(size: number, text: string): Result<number[]> {
  const moves: number[] = [];
  for (const [word] of text.matchAll(/[^\s,]+/g)) {
    const points = word.split(/(?<=\d)(?=[a-z])/i);
    for (const point of points) {
      if (!/^[a-z]\d+$/i.test(point)) return fail({ code: 'notAPoint', text: quote(word) });
      const x = point.toLowerCase().charCodeAt(0) - FIRST_LETTER;
      const y = size - Number(point.slice(1));
      if (x >= size || y < 0 || y >= size) {
        return fail({ code: 'namedPointOffBoard', point: quote(point), last: pointName(size, size - 1) });
      }
      moves.push(y * size + x);
    }
  }
  return ok(moves);
}

/** A move is the square that the stone goes on. */
export function gomokuRules(size: number): Rules {
  return {
    width: size,
    height: size,
    tableAfter: (moves) => tableOf(size, size, IN_A_ROW, moves),
    refusal({ squares }, move) {
      if (squares[move] === undefined) return { code: 'pointOffBoard' };
      return squares[move] === null ? null : { code: 'pointTaken', point: pointName(size, move) };
    },
    spell: (moves) => moves.map((move) => pointName(size, move)).join(' '),
    parse: (text) => parseMoves(size, text),
  };
}
