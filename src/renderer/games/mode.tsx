import { effect } from '@preact/signals';
import { PRODUCT_NAME } from '../../shared/base/words';
import type { BoardGame } from '../../shared/games/two-player/board-game';
import { describeLastMove, describeState } from '../../shared/games/two-player/speech';
import { runCommand } from '../shell/commands';
import { dismissProblem, say } from '../shell/messages';
import { type Actions, mode } from '../shell/modes';
import { isUnfolding, stopPlayback } from '../shell/playback';
import { preferences, setPreferences } from '../shell/preferences';
import { announce } from '../state/announcement';
import { leavePlay, onNewPack, returnToPlay } from '../state/takeover';
import { actionsFor } from './actions';
import { letComputerPlay } from './computer';
import { frameFor } from './frame';
import { Session } from './session';
import './games.css';

const SAVE_DELAY = 400;

/** What has to be stopped when the game gives the window back. */
let watchers: (() => void)[] = [];

/** `entries` are the commands that lead to the other games. */
export function openGame(game: BoardGame, entries: Actions): void {
  closeGame();
  leavePlay();
  dismissProblem();
  const session = new Session(game, preferences.value[game.name]);
  const playSokoban = {
    run() {
      closeGame();
      return returnToPlay();
    },
  };
  mode.value = {
    actions: { ...actionsFor(session), ...entries, playSokoban },
    gameRules: game.help,
    ...frameFor(session),
  };
  document.title = `${game.title} – ${PRODUCT_NAME}`;
  watchers = [
    letComputerPlay(session),
    keepSaved(session),
    narrate(session),
    onNewPack(() => runCommand('playSokoban')),
  ];
}

function closeGame(): void {
  for (const stop of watchers) stop();
  watchers = [];
  stopPlayback();
  say('');
}

function keepSaved(session: Session): () => void {
  let timer: number | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    setPreferences({ [session.game.name]: session.saved });
  };
  let isOpening = true;
  const stop = effect(() => {
    void [session.match, session.players.value];
    if (!isOpening) timer ??= setTimeout(save, SAVE_DELAY);
    isOpening = false;
  });
  window.addEventListener('beforeunload', save);
  return () => {
    stop();
    save();
    window.removeEventListener('beforeunload', save);
  };
}

function narrate(session: Session): () => void {
  let told: number | null = null;
  return effect(() => {
    const { game, match, players, isPaused } = session;
    const state = `${describeState(game, match, players.value, isPaused.value)}.`;
    if (isUnfolding.value) return;
    const made = match.moves.length;
    const news =
      told === null
        ? `${game.title}.`
        : made > told
          ? describeLastMove(game, match)
          : made < told
            ? `Back to move ${made}.`
            : '';
    told = made;
    if (news) announce('board', news);
    announce('turn', state);
  });
}
