import type { ActionId } from '../../shared/commands';
import { mirrored, turnedClockwise, UPRIGHT } from '../../shared/sokoban/orientation';
import { desktop } from '../desktop';
import { openDialog } from '../state/dialog';
import { currentGame } from '../state/game';
import type { Action } from '../state/mode';
import { goToLevel, levelCount, levelNumber } from '../state/pack';
import { showHistory, showTab } from '../state/panel';
import { clearMarkings, plan } from '../state/plan';
import { isPlayingBack } from '../state/playback';
import { preferences } from '../state/preferences';
import { cursor, draftArrow } from '../state/selection';
import { fitBoard, orientation, turnView, zoomBy } from '../state/view';
import { copyAsShown, copyLurd, copyMoves, copyPosition, copyStart } from './copy';
import { toggleCursor } from './cursor';
import { backUpProgress, exportPack, mergeBackup } from './files';
import { nextHint } from './hint';
import { goToUnsolved } from './levels';
import { backOutOfDeadlock, takeShorterWay, toggleReverse } from './lines';
import { move, redo, redoAll, restart, run, undo } from './moves';
import { paste } from './paste';
import { askForLabel, bookmarkPosition, drawArrow, finishArrow } from './planning';
import { clickSquare } from './pointing';
import { exportPdf, isPrinting, print } from './print';
import { toggleReplay } from './replay';
import { stop } from './stop';

export type EditingId = 'newLevel' | 'editCopy' | 'editPosition' | 'editPack';

const hasGame = (): boolean => currentGame() !== null;
const isForward = (): boolean => currentGame()?.isReverse === false;
const isReverse = (): boolean => currentGame()?.isReverse === true;
const canUndo = (): boolean => currentGame()?.canUndo === true;
const canRedo = (): boolean => currentGame()?.canRedo === true;
const hasLine = (): boolean => (currentGame()?.lineLength ?? 0) > 0;
const hasPack = (): boolean => levelCount.value > 0;
const canPrint = (): boolean => hasGame() && !isPrinting.value;

const ZOOM_STEP = 1.5;

export const ACTIONS: Record<Exclude<ActionId, EditingId>, Action> = {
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

  open: { run: () => void desktop.showOpenDialog('file') },
  openFolder: { run: () => void desktop.showOpenDialog('folder') },
  exportSok: { run: () => exportPack('sok'), isEnabled: hasPack },
  exportXml: { run: () => exportPack('xml'), isEnabled: hasPack },
  backUpProgress: { run: backUpProgress },
  mergeBackup: { run: mergeBackup },
  print: { run: print, isEnabled: canPrint },
  exportPdf: { run: exportPdf, isEnabled: canPrint },

  undo: { run: () => undo('step'), isEnabled: canUndo },
  redo: { run: () => redo('step'), isEnabled: canRedo },
  undoPush: { run: () => undo('push'), isEnabled: canUndo },
  redoPush: { run: () => redo('push'), isEnabled: canRedo },
  undoAction: { run: () => undo('action'), isEnabled: canUndo },
  redoAction: { run: () => redo('action'), isEnabled: canRedo },
  redoAll: { run: redoAll, isEnabled: () => isPlayingBack.value || canRedo() },
  copy: { run: copyMoves, isEnabled: isForward },
  copyLurd: { run: copyLurd, isEnabled: isForward },
  copyStart: { run: copyStart, isEnabled: hasPack },
  copyPosition: { run: copyPosition, isEnabled: hasGame },
  copyAsShown: { run: copyAsShown, isEnabled: isForward },
  paste: { run: paste, isEnabled: () => !isPlayingBack.value },

  restart: { run: restart, isEnabled: () => (currentGame()?.moves ?? 0) > 0 },
  replay: { run: () => toggleReplay(1), isEnabled: hasLine },
  replayBackwards: { run: () => toggleReplay(-1), isEnabled: hasLine },
  previousLevel: { run: () => goToLevel(levelNumber.value - 1), isEnabled: () => levelNumber.value > 1 },
  nextLevel: {
    run: () => goToLevel(levelNumber.value + 1),
    isEnabled: () => levelNumber.value < levelCount.value,
  },
  previousUnsolved: { run: () => goToUnsolved(-1), isEnabled: () => levelNumber.value > 1 },
  nextUnsolved: { run: () => goToUnsolved(1), isEnabled: () => levelNumber.value < levelCount.value },
  goToLevel: { run: () => (openDialog.value = 'goToLevel'), isEnabled: () => levelCount.value > 1 },
  generate: { run: () => (openDialog.value = 'generate') },
  findLevel: { run: () => showTab('levels', '[type=search]') },

  hint: { run: nextHint, isEnabled: () => isForward() && !currentGame()?.isCompleted },
  toggleCursor: { run: toggleCursor, isEnabled: hasGame },
  toggleReverse: { run: toggleReverse, isEnabled: hasGame },
  backOut: { run: backOutOfDeadlock, isEnabled: () => isForward() && preferences.value.deadlockWarnings },
  takeShorterWay: { run: takeShorterWay, isEnabled: hasLine },
  bookmark: { run: bookmarkPosition, isEnabled: isForward },
  label: { run: askForLabel, isEnabled: hasGame },
  arrow: { run: drawArrow, isEnabled: hasGame },
  clearMarkings: {
    run: clearMarkings,
    isEnabled: () => plan.value.labels.length + plan.value.arrows.length > 0,
  },
  showNote: { run: () => showHistory('Note'), isEnabled: hasGame },

  showLevels: { run: () => showTab('levels') },
  showHistory: { run: () => showHistory('Lines') },
  showSolutions: { run: () => showTab('solutions') },
  showSolver: { run: () => showTab('solver', '.solver button:enabled') },
  zoomIn: { run: () => zoomBy(ZOOM_STEP) },
  zoomOut: { run: () => zoomBy(1 / ZOOM_STEP) },
  fitBoard: { run: fitBoard },
  rotate: { run: () => turnView(turnedClockwise(orientation.value)) },
  mirror: { run: () => turnView(mirrored(orientation.value)) },
  upright: { run: () => turnView(UPRIGHT) },

  showKeys: { run: () => (openDialog.value = 'keys') },
  about: { run: () => (openDialog.value = 'about') },
};
