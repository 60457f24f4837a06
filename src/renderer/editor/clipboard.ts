import { MAX_BOARD_SIDE } from '../../shared/base/limits';
import { parsePastedBoards } from '../../shared/packs/pasted-boards';
import { type Board, widthOf } from '../../shared/sokoban/board';
import { desktop } from '../shell/desktop';
import { say } from '../shell/messages';
import { pastePiece, selectedPiece, selection } from './painting';

/** Floor is written as `-`, so that a piece keeps its size in any text. */
export async function copyPiece(): Promise<void> {
  const piece = selectedPiece();
  await desktop.writeClipboard(
    `${(selection.value ? piece.map((row) => row.replaceAll(' ', '-')) : piece.map((row) => row.trimEnd())).join('\n')}\n`,
  );
  say(selection.value ? 'Copied the selection as text' : 'Copied the board as text');
}

export async function pasteText(): Promise<void> {
  const piece = pieceIn(await desktop.readClipboard());
  if (!piece?.length) say('The clipboard holds no board');
  else if (Math.max(piece.length, widthOf(piece)) > MAX_BOARD_SIDE)
    say(`A board is limited to ${MAX_BOARD_SIDE} x ${MAX_BOARD_SIDE} squares`);
  else pastePiece(piece);
}

/** Any text that is all squares; failing that, the first level in it. */
function pieceIn(text: string): Board | undefined {
  const isAllSquares = text.trim() !== '' && !/[^#@+$*. _\r\n-]/.test(text);
  if (!isAllSquares) return parsePastedBoards(text)?.levels[0]?.board;
  return text
    .replace(/^[\r\n]+/, '')
    .trimEnd()
    .replace(/[-_]/g, ' ')
    .split(/\r\n?|\n/);
}
