import { MAX_BOARD_SIDE } from '../../shared/base/limits';
import { t } from '../../shared/messages/text';
import { newLevel } from '../../shared/packs/editor/draft';
import type { Brush } from '../../shared/packs/editor/sketch';
import { canGrow } from '../../shared/packs/editor/sketch';
import { parsePastedBoards } from '../../shared/packs/pasted-boards';
import type { Board } from '../../shared/sokoban/board';
import { widthOf } from '../../shared/sokoban/board';
import { mirrored, turnedClockwise, UPRIGHT } from '../../shared/sokoban/orientation';
import { generateAction } from '../library/generate-dialog';
import { switches } from '../shell/commands';
import { desktop } from '../shell/desktop';
import { say } from '../shell/messages';
import type { Action, Actions } from '../shell/modes';
import { arrowActions } from '../shell/modes';
import { stopNotices } from '../shell/notices';
import { giveKeysToBoard } from '../ui/focus';
import type { Painting } from './painting';
import type { EditorSession } from './session';

/** The keys of play keep their sense: arrows move, and Shift goes further. */
export function editingActions(session: EditorSession): Actions {
  const { pack, painting } = session;
  const deselecting = (run: () => void, isEnabled?: () => boolean): Action => ({
    run() {
      painting.select(null);
      run();
    },
    isEnabled,
  });
  const stepping = (step: 1 | -1): Action =>
    deselecting(
      () => pack.showLevel(pack.draft.index + step),
      () => pack.draft.levels[pack.draft.index + step] !== undefined,
    );
  const choosing = (brush: Brush): Action => ({ run: () => painting.chooseBrush(brush) });
  return {
    ...arrowActions('move', (way) => ({ run: () => painting.moveCursor(way, false) })),
    ...arrowActions('run', (way) => ({ run: () => painting.moveCursor(way, true) })),
    ...arrowActions('pull', (way) => ({ run: () => painting.moveSelection(way) })),
    ...switches('togglePanel'),
    useCursor: { run: () => painting.paintTarget(painting.brush) },
    stop: {
      run() {
        giveKeysToBoard();
        if (painting.selection) painting.select(null);
        else stopNotices();
      },
    },

    undo: deselecting(
      () => pack.undo(),
      () => pack.canUndo,
    ),
    redo: deselecting(
      () => pack.redo(),
      () => pack.canRedo,
    ),
    copy: { run: () => copyPiece(painting) },
    paste: { run: () => pasteText(painting) },
    rotate: { run: () => painting.turnSelection(turnedClockwise(UPRIGHT)) },
    mirror: { run: () => painting.turnSelection(mirrored(UPRIGHT)) },
    previousLevel: stepping(-1),
    nextLevel: stepping(1),

    newLevel: deselecting(() => session.addLevel()),
    generate: generateAction((board, title) =>
      session.addLevel(newLevel(board, title, pack.draft.header.author)),
    ),
    save: { run: () => session.save(false) },
    saveAs: { run: () => session.save(true) },
    brushWall: choosing('wall'),
    brushFloor: choosing('floor'),
    brushBox: choosing('box'),
    brushGoal: choosing('goal'),
    brushPlayer: choosing('player'),
    erase: { run: () => painting.paintTarget('floor') },
    selectBoard: { run: () => painting.selectAll() },
    growBoard: { run: () => painting.growBoard(), isEnabled: () => canGrow(pack.board) },
    trimBoard: { run: () => painting.trimBoard() },
  };
}

/** Floor is written as `-`, so that a piece keeps its size in any text. */
async function copyPiece({ selectedPiece, selection }: Painting): Promise<void> {
  const rows = selectedPiece.map((row) => (selection ? row.replaceAll(' ', '-') : row.trimEnd()));
  await desktop.writeClipboard(`${rows.join('\n')}\n`);
  say(t(selection ? 'editorCopiedSelection' : 'editorCopiedBoard'));
}

async function pasteText(painting: Painting): Promise<void> {
  const piece = pieceIn(await desktop.readClipboard());
  if (!piece?.length) say(t('editorNothingToPaste'));
  else if (Math.max(piece.length, widthOf(piece)) > MAX_BOARD_SIDE)
    say(t('editorBoardLimit', { limit: MAX_BOARD_SIDE }));
  else painting.pastePiece(piece);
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
