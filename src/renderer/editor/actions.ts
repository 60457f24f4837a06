import { canGrow } from '../../shared/packs/editor/sketch';
import { mirrored, turnedClockwise, UPRIGHT } from '../../shared/sokoban/orientation';
import { DIALOG_ACTIONS } from '../commands/dialog-actions';
import { ACTIONS } from '../play/mode';
import { dismissProblem } from '../shell/messages';
import type { Action, Actions } from '../shell/modes';
import { giveKeysToBoard } from '../ui/focus';
import { copyPiece, pasteText } from './clipboard';
import { board, canRedo, canUndo, draft, redo, showLevel, undo } from './draft';
import { addLevel } from './pack-edits';
import {
  brush,
  growBoard,
  moveCursor,
  moveSelection,
  paintTarget,
  select,
  selectAll,
  selection,
  trimBoard,
  turnSelection,
} from './painting';
import { save } from './saving';

const deselecting =
  (run: () => void): (() => void) =>
  () => {
    select(null);
    run();
  };

const choose = (chosen: typeof brush.value): Action => ({ run: () => (brush.value = chosen) });

/** The keys of play keep their sense: arrows move, Shift goes further, T turns. */
export const EDITING_ACTIONS: Actions = {
  moveLeft: { run: () => moveCursor([-1, 0], false) },
  moveUp: { run: () => moveCursor([0, -1], false) },
  moveRight: { run: () => moveCursor([1, 0], false) },
  moveDown: { run: () => moveCursor([0, 1], false) },
  runLeft: { run: () => moveCursor([-1, 0], true) },
  runUp: { run: () => moveCursor([0, -1], true) },
  runRight: { run: () => moveCursor([1, 0], true) },
  runDown: { run: () => moveCursor([0, 1], true) },
  pullLeft: { run: () => moveSelection([-1, 0]) },
  pullUp: { run: () => moveSelection([0, -1]) },
  pullRight: { run: () => moveSelection([1, 0]) },
  pullDown: { run: () => moveSelection([0, 1]) },
  useCursor: { run: () => paintTarget(brush.value) },
  stop: {
    run() {
      giveKeysToBoard();
      if (selection.value) select(null);
      else dismissProblem();
    },
  },

  undo: { run: deselecting(undo), isEnabled: () => canUndo.value },
  redo: { run: deselecting(redo), isEnabled: () => canRedo.value },
  copy: { run: copyPiece },
  paste: { run: pasteText },
  rotate: { run: () => turnSelection(turnedClockwise(UPRIGHT)) },
  mirror: { run: () => turnSelection(mirrored(UPRIGHT)) },
  previousLevel: {
    run: deselecting(() => showLevel(draft.value.index - 1)),
    isEnabled: () => draft.value.index > 0,
  },
  nextLevel: {
    run: deselecting(() => showLevel(draft.value.index + 1)),
    isEnabled: () => draft.value.index < draft.value.levels.length - 1,
  },

  newLevel: { run: deselecting(addLevel) },
  save: { run: () => save(false) },
  saveAs: { run: () => save(true) },
  brushWall: choose('wall'),
  brushFloor: choose('floor'),
  brushBox: choose('box'),
  brushGoal: choose('goal'),
  brushPlayer: choose('player'),
  erase: { run: () => paintTarget('floor') },
  selectBoard: { run: selectAll },
  growBoard: { run: growBoard, isEnabled: () => canGrow(board.value) },
  trimBoard: { run: trimBoard },

  generate: ACTIONS.generate,
  ...DIALOG_ACTIONS,
};
