import { TablePicture } from '../../shared/games/two-player/board-game';
import { describeState, describeTable } from '../../shared/games/two-player/speech';
import type { Printout } from '../../shared/graphics/printout';
import { t } from '../../shared/messages/text';
import type { Medium } from '../print/printing';
import { printActions } from '../print/printing';
import { desktop } from '../shell/desktop';
import { copyMoveText, say } from '../shell/messages';
import type { Action, Actions } from '../shell/modes';
import { arrowActions } from '../shell/modes';
import { stopNotices } from '../shell/notices';
import { boardHasKeys, giveKeysToBoard } from '../ui/focus';
import { theme } from '../ui/theme';
import type { MatchSession } from './session';

const CURSOR_LEAP = 5;
/** In pixels: about how wide a picture's squares are in all. */
const PICTURE_SIDE = 800;

export function matchActions(session: MatchSession): Actions {
  const { pointer, playback, hint } = session;
  const undoing = (step: -1 | 1): Action => ({
    run: () => session.travel(step),
    isEnabled: () => session.canTravel(step),
  });
  return {
    ...arrowActions('move', (way) => ({ run: () => pointer.move(way) })),
    ...arrowActions('run', ([dx, dy]) => ({ run: () => pointer.move([dx * CURSOR_LEAP, dy * CURSOR_LEAP]) })),
    useCursor: {
      run: () => (session.isPaused && !session.isPersonsTurn ? session.pause(false) : pointer.play()),
    },
    describe: { run: () => say(describeTable(session.game, session.match)) },
    stop: { run: () => stopOneThing(session) },

    hint: { run: () => hint.next(), isEnabled: () => hint.isOffered },
    newGame: { run: () => session.newGame() },
    restart: { run: () => session.restart(), isEnabled: () => session.canRestart },
    undo: undoing(-1),
    redo: undoing(1),
    redoAll: { run: () => session.redoAll(), isEnabled: () => playback.isPlaying || session.canTravel(1) },
    copy: {
      run: () => copyMoveText(session.match.rules.spell(session.match.moves), session.match.moves.length),
    },
    paste: {
      run: async () => session.paste(await desktop.readClipboard()),
      isEnabled: () => !playback.isPlaying,
    },
    ...printActions((medium) => printoutOf(session, medium)),
  };
}

function stopOneThing(session: MatchSession): void {
  const wasOnBoard = boardHasKeys();
  giveKeysToBoard();
  if (session.playback.isPlaying) session.playback.stop();
  else if (!wasOnBoard || session.hint.dismiss() || stopNotices()) return;
  else if (session.thinker !== null) session.pause();
  else session.pointer.pointAt(session.pointer.square);
}

function printoutOf({ game, match }: MatchSession, medium: Medium): Printout {
  const tile = Math.round(PICTURE_SIDE / match.rules.width);
  const picture = new TablePicture(game.art, match.rules, {
    tile,
    theme: medium === 'paper' ? 'paper' : theme.value,
  });
  return {
    heading:
      medium === 'paper' && game.paperKey
        ? t('matchPaperHeading', { game: game.title, key: game.paperKey })
        : game.title,
    detail: t('matchPaperDetail', {
      moves: match.moves.length,
      state: describeState(game, match, ['person', 'person'], false),
    }),
    drawing: medium === 'paper' ? picture.draw(match.table) : picture.drawMounted(match.table),
  };
}
