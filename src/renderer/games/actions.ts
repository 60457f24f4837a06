import { count } from '../../shared/base/words';
import { TablePicture } from '../../shared/games/two-player/board-game';
import { describeState, describeTable } from '../../shared/games/two-player/speech';
import type { Printout } from '../../shared/graphics/printout';
import type { Vector } from '../../shared/sokoban/direction';
import { DIALOG_ACTIONS } from '../commands/dialog-actions';
import { ACTIONS } from '../play/mode';
import { type Medium, printActions } from '../print/printing';
import { dismissProblem, problems, say } from '../shell/messages';
import type { Action, Actions } from '../shell/modes';
import { finishPlayback, isPlayingBack, stopPlayback } from '../shell/playback';
import { boardHasKeys, giveKeysToBoard } from '../ui/focus';
import { theme } from '../ui/theme';
import { copyMoves, pasteMoves } from './clipboard';
import { moveCursor, playAtCursor } from './cursor';
import { canTravel, newGame, restart, travel } from './play';
import type { Session } from './session';

const CURSOR_LEAP = 5;
/** In pixels: about how wide a picture's squares are in all. */
const PICTURE_SIDE = 800;

export function actionsFor(session: Session): Actions {
  const steer = (way: Vector): Action => ({ run: () => moveCursor(session, way) });
  const undoing = (step: -1 | 1): Action => ({
    run: () => travel(session, step),
    isEnabled: () => canTravel(session, step),
  });
  return {
    moveLeft: steer([-1, 0]),
    moveUp: steer([0, -1]),
    moveRight: steer([1, 0]),
    moveDown: steer([0, 1]),
    runLeft: steer([-CURSOR_LEAP, 0]),
    runUp: steer([0, -CURSOR_LEAP]),
    runRight: steer([CURSOR_LEAP, 0]),
    runDown: steer([0, CURSOR_LEAP]),
    useCursor: { run: () => goOn(session) },
    describe: { run: () => say(describeTable(session.game, session.match)) },
    stop: { run: () => stop(session) },

    newGame: { run: () => newGame(session) },
    restart: {
      run: () => restart(session),
      isEnabled: () => session.match.stopToward(-1, session.players.value) !== null,
    },
    undo: undoing(-1),
    redo: undoing(1),
    redoAll: { run: () => redoAll(session), isEnabled: () => isPlayingBack.value || canTravel(session, 1) },
    copy: { run: () => copyMoves(session) },
    paste: { run: () => pasteMoves(session), isEnabled: () => !isPlayingBack.value },
    ...printActions((medium) => printoutOf(session, medium)),

    open: ACTIONS.open,
    openFolder: ACTIONS.openFolder,
    ...DIALOG_ACTIONS,
  };
}

function goOn(session: Session): void {
  if (session.isPaused.value && !session.isPersonsTurn) session.isPaused.value = false;
  else playAtCursor(session);
}

/** Esc stops one thing at a time. */
function stop(session: Session): void {
  const wasOnBoard = boardHasKeys();
  giveKeysToBoard();
  if (isPlayingBack.value) stopPlayback();
  else if (!wasOnBoard) return;
  else if (problems.value.length > 0) dismissProblem();
  else if (session.thinker.value !== null) session.isPaused.value = true;
  else session.showsCursor.value = false;
}

function redoAll(session: Session): void {
  if (isPlayingBack.value) finishPlayback();
  else session.change((match) => match.goTo(match.line.length));
}

function printoutOf({ game, match }: Session, medium: Medium): Printout {
  const tile = Math.round(PICTURE_SIDE / match.rules.width);
  const picture = new TablePicture(game.art, match.rules, {
    tile,
    theme: medium === 'paper' ? 'paper' : theme.value,
  });
  return {
    heading: medium === 'paper' && game.paperKey ? `${game.title} (${game.paperKey})` : game.title,
    detail: `${count(match.moves.length, 'move')} · ${describeState(game, match, ['person', 'person'], false)}`,
    drawing: medium === 'paper' ? picture.draw(match.table) : picture.drawMounted(match.table),
  };
}
