import type { ActionId } from '../../shared/commands';
import { desktop } from '../desktop';
import { openDialog } from '../state/dialog';
import { currentGame } from '../state/game';
import { goToLevel, levelCount, levelNumber } from '../state/pack';
import { showTab } from '../state/panel';
import { isPlayingBack } from '../state/playback';
import { copyLurd, copyMoves, copyPosition, copyStart } from './copy';
import { backUpProgress, exportPack, mergeBackup } from './files';
import { goToUnsolved } from './levels';
import { move, redo, redoAll, restart, undo } from './moves';
import { paste } from './paste';
import { exportPdf, isPrinting, print } from './print';
import { stop } from './stop';

export interface Action {
  /** If it returns a promise, later commands wait for it. */
  run(): unknown;
  /** Always, if left out. */
  isEnabled?(): boolean;
}

const hasGame = (): boolean => currentGame() !== null;
const hasPack = (): boolean => levelCount.value > 0;
const canPrint = (): boolean => hasGame() && !isPrinting.value;

export const ACTIONS: Record<ActionId, Action> = {
  moveLeft: { run: () => move(-1, 0) },
  moveUp: { run: () => move(0, -1) },
  moveRight: { run: () => move(1, 0) },
  moveDown: { run: () => move(0, 1) },
  stop: { run: stop },

  open: { run: () => void desktop.showOpenDialog('file') },
  openFolder: { run: () => void desktop.showOpenDialog('folder') },
  exportSok: { run: () => exportPack('sok'), isEnabled: hasPack },
  exportXml: { run: () => exportPack('xml'), isEnabled: hasPack },
  backUpProgress: { run: backUpProgress },
  mergeBackup: { run: mergeBackup },
  print: { run: print, isEnabled: canPrint },
  exportPdf: { run: exportPdf, isEnabled: canPrint },

  undo: { run: undo, isEnabled: () => currentGame()?.canUndo === true },
  redo: { run: redo, isEnabled: () => currentGame()?.canRedo === true },
  redoAll: { run: redoAll, isEnabled: () => isPlayingBack.value || currentGame()?.canRedo === true },
  copy: { run: copyMoves, isEnabled: hasGame },
  copyLurd: { run: copyLurd, isEnabled: hasGame },
  copyStart: { run: copyStart, isEnabled: hasPack },
  copyPosition: { run: copyPosition, isEnabled: hasGame },
  paste: { run: paste, isEnabled: () => !isPlayingBack.value },

  restart: { run: restart, isEnabled: () => (currentGame()?.moves ?? 0) > 0 },
  previousLevel: { run: () => goToLevel(levelNumber.value - 1), isEnabled: () => levelNumber.value > 1 },
  nextLevel: {
    run: () => goToLevel(levelNumber.value + 1),
    isEnabled: () => levelNumber.value < levelCount.value,
  },
  previousUnsolved: { run: () => goToUnsolved(-1), isEnabled: () => levelNumber.value > 1 },
  nextUnsolved: { run: () => goToUnsolved(1), isEnabled: () => levelNumber.value < levelCount.value },
  goToLevel: { run: () => (openDialog.value = 'goToLevel'), isEnabled: () => levelCount.value > 1 },
  findLevel: { run: () => showTab('levels', '[type=search]') },

  showLevels: { run: () => showTab('levels') },
  showSolutions: { run: () => showTab('solutions') },

  showKeys: { run: () => (openDialog.value = 'keys') },
  about: { run: () => (openDialog.value = 'about') },
};
