import type { ActionId } from '../../shared/app/commands';
import { goToUnsolved } from '../commands/levels';
import { backUpProgress, exportPack, mergeBackup } from '../library/files';
import { goToLevel, levelCount, levelNumber, shownPack } from '../library/open-pack';
import { isPrinting, printActions } from '../print/printing';
import { desktop } from '../shell/desktop';
import type { Action } from '../shell/modes';
import { openDialog } from '../state/dialog';
import { showHistory, showTab } from '../state/panel';
import { clearMarkings, plan } from './annotations/annotations';
import { askForLabel, bookmarkPosition, drawArrow } from './annotations/feature';
import { boardPrintout } from './board/printout';
import { copyAsShown, copyPosition, copyStart } from './clipboard/copy';
import { BOARD_ACTIONS, hasGame, isForward } from './features';

export type EditingId = 'newLevel' | 'editCopy' | 'editPosition' | 'editPack';
export type GameId = 'playConnectFour' | 'playGomoku';

export const hasPack = (): boolean => levelCount.value > 0;

export const ACTIONS: Record<Exclude<ActionId, EditingId | GameId>, Action> = {
  ...BOARD_ACTIONS,
  ...printActions(boardPrintout, hasGame),

  open: { run: () => void desktop.showOpenDialog('file') },
  openFolder: { run: () => void desktop.showOpenDialog('folder') },
  reopenWithEncoding: {
    run: () => (openDialog.value = 'encoding'),
    isEnabled: () => shownPack.value?.isBundled === false,
  },
  exportSok: { run: () => exportPack('sok'), isEnabled: hasPack },
  exportXml: { run: () => exportPack('xml'), isEnabled: hasPack },
  backUpProgress: { run: backUpProgress },
  mergeBackup: { run: mergeBackup },
  printWorksheet: {
    run: () => (openDialog.value = 'worksheet'),
    isEnabled: () => hasPack() && !isPrinting.value,
  },

  copyStart: { run: copyStart, isEnabled: hasPack },
  copyPosition: { run: copyPosition, isEnabled: hasGame },
  copyAsShown: { run: copyAsShown, isEnabled: isForward },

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
};
