import { mirrored, type Orientation, turnedClockwise, UPRIGHT } from '../../shared/sokoban/orientation';
import { describe, toggleCursor } from '../commands/cursor';
import { DIALOG_ACTIONS } from '../commands/dialog-actions';
import { toggleReplay } from '../commands/replay';
import { stop } from '../commands/stop';
import type { Actions } from '../shell/modes';
import { isPlayingBack } from '../shell/playback';
import { preferences } from '../shell/preferences';
import { announce } from '../state/announcement';
import { cursor, draftArrow } from '../state/selection';
import { finishArrow } from './annotations/feature';
import { move, redo, redoAll, restart, run, undo } from './board/moves';
import { clickSquare } from './board/pointing';
import { fitBoard, orientation, turnView, zoomBy } from './board/view';
import { copyLurd, copyMoves } from './clipboard/copy';
import { paste } from './clipboard/paste';
import { nextHint } from './hints/hints';
import { backOutOfDeadlock, takeShorterWay, toggleReverse } from './history/lines';
import { currentGame } from './session';

export const hasGame = (): boolean => currentGame() !== null;
export const isForward = (): boolean => currentGame()?.isReverse === false;
const isReverse = (): boolean => currentGame()?.isReverse === true;
const canUndo = (): boolean => currentGame()?.canUndo === true;
const canRedo = (): boolean => currentGame()?.canRedo === true;
const hasLine = (): boolean => (currentGame()?.lineLength ?? 0) > 0;

const ZOOM_STEP = 1.5;

function turn(turned: Orientation, how: string): void {
  turnView(turned);
  announce('message', `The view is ${how}.`);
}

/** What play needs no pack for, and so also works on a level that is being tried. */
export const BOARD_ACTIONS = {
  moveLeft: { run: () => move([-1, 0]) },
  moveUp: { run: () => move([0, -1]) },
  moveRight: { run: () => move([1, 0]) },
  moveDown: { run: () => move([0, 1]) },
  runLeft: { run: () => run([-1, 0]) },
  runUp: { run: () => run([0, -1]) },
  runRight: { run: () => run([1, 0]) },
  runDown: { run: () => run([0, 1]) },
  pullLeft: { run: () => move([-1, 0], true), isEnabled: isReverse },
  pullUp: { run: () => move([0, -1], true), isEnabled: isReverse },
  pullRight: { run: () => move([1, 0], true), isEnabled: isReverse },
  pullDown: { run: () => move([0, 1], true), isEnabled: isReverse },
  useCursor: {
    run: () => (draftArrow.value ? finishArrow() : clickSquare(cursor.value)),
    isEnabled: () => cursor.value !== null,
  },
  stop: { run: stop },

  undo: { run: () => undo('step'), isEnabled: canUndo },
  redo: { run: () => redo('step'), isEnabled: canRedo },
  undoPush: { run: () => undo('push'), isEnabled: canUndo },
  redoPush: { run: () => redo('push'), isEnabled: canRedo },
  undoAction: { run: () => undo('action'), isEnabled: canUndo },
  redoAction: { run: () => redo('action'), isEnabled: canRedo },
  redoAll: { run: redoAll, isEnabled: () => isPlayingBack.value || canRedo() },
  copy: { run: copyMoves, isEnabled: isForward },
  copyLurd: { run: copyLurd, isEnabled: isForward },
  paste: { run: paste, isEnabled: () => !isPlayingBack.value },

  restart: { run: restart, isEnabled: () => (currentGame()?.moves ?? 0) > 0 },
  replay: { run: () => toggleReplay(1), isEnabled: hasLine },
  replayBackwards: { run: () => toggleReplay(-1), isEnabled: hasLine },

  hint: { run: nextHint, isEnabled: () => isForward() && !currentGame()?.isCompleted },
  toggleCursor: { run: toggleCursor, isEnabled: hasGame },
  describe: { run: describe, isEnabled: hasGame },
  toggleReverse: { run: toggleReverse, isEnabled: hasGame },
  backOut: { run: backOutOfDeadlock, isEnabled: () => isForward() && preferences.value.deadlockWarnings },
  takeShorterWay: { run: takeShorterWay, isEnabled: hasLine },

  zoomIn: { run: () => zoomBy(ZOOM_STEP) },
  zoomOut: { run: () => zoomBy(1 / ZOOM_STEP) },
  fitBoard: { run: fitBoard },
  rotate: { run: () => turn(turnedClockwise(orientation.value), 'turned clockwise') },
  mirror: { run: () => turn(mirrored(orientation.value), 'mirrored') },
  upright: { run: () => turn(UPRIGHT, 'as in the file') },

  ...DIALOG_ACTIONS,
} satisfies Actions;
