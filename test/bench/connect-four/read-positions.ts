import { fail, ok, type Result } from '../../../src/shared/base/result';
import { CONNECT_FOUR } from '../../../src/shared/games/connect-four/rules';
import { parseMatch } from '../../../src/shared/games/two-player/match';
import { textOf } from '../../../src/shared/messages/text';

const EMPTY_BOARD = '-';

function movesOf(text: string): Result<number[]> {
  if (text === EMPTY_BOARD) return ok([]);
  // What follows the space could be a position, or the score of the empty board.
  if (text === '')
    return fail({
      code: 'verbatim',
      text: `it starts with a space, not a position (the empty board is ${EMPTY_BOARD})`,
    });
  const match = parseMatch(CONNECT_FOUR, text);
  if (!match.ok) return match;
  const { moves, table } = match.value;
  if (moves.length === 0) return fail({ code: 'verbatim', text: 'it starts with no column' });
  return table.ending
    ? fail({ code: 'verbatim', text: `the game is over after move ${moves.length}` })
    : ok(moves);
}

/** The position at the start of each line that is not blank. */
export function readPositions(file: string): Result<{ text: string; moves: number[] }[]> {
  const positions = [];
  for (const [index, line] of file.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const [text] = line.split(/\s/, 1);
    const moves = movesOf(text);
    if (!moves.ok) return fail({ code: 'verbatim', text: `line ${index + 1}: ${textOf(moves.error)}` });
    positions.push({ text, moves: moves.value });
  }
  return positions.length > 0 ? ok(positions) : fail({ code: 'verbatim', text: 'it has no positions' });
}
