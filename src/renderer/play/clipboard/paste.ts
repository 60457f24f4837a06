import { count, quote, shorten } from '../../../shared/base/words';
import type { Game } from '../../../shared/sokoban/game';
import { Paste } from '../../../shared/sokoban/paste';
import { type PastedMoves, parsePastedMoves } from '../../../shared/sokoban/pasted-text';
import { desktop } from '../../shell/desktop';
import { confirm, dismissProblem, reportProblem, say } from '../../shell/messages';
import { mode } from '../../shell/modes';
import { startPlayback } from '../../shell/playback';
import { preferences } from '../../shell/preferences';
import { shortcutOf } from '../../shell/shortcuts';
import { log } from '../../state/log';
import { playForwards } from '../history/lines';
import { advanceGame, changeGame, currentGame } from '../session';

const LOGGED_LABELS = 20;

export async function paste(): Promise<void> {
  dismissProblem();
  // A level that is being tried stays.
  if (!mode.value && (await desktop.openClipboardBoards())) return;
  const moves = parsePastedMoves(await desktop.readClipboard());
  if (!moves.ok) return reportProblem(`Could not paste: ${moves.error}.`);
  logSkippedText(moves.value);
  if (moves.value.letters) playForwards();
  const game = currentGame();
  const { letters, labels } = moves.value;
  if (letters === '')
    say(
      labels[0]
        ? `No moves to paste: ${quote(shorten(labels[0], 24))} was read as a label`
        : 'The clipboard holds no moves',
    );
  else if (game) play(game, new Paste(game, moves.value));
}

function play(game: Game, pasted: Paste): void {
  if (pasted.isFromStart) changeGame(() => game.goTo(0));
  startPlayback({
    delay: () => preferences.value.pasteDelay,
    advance(moves) {
      advanceGame(() => {
        pasted.play(moves);
        say(`${pasted.progress} · ${shortcutOf('redoAll')} finishes, ${shortcutOf('stop')} stops`);
      });
      return !pasted.isOver;
    },
    end: () => confirm(pasted.summary),
  });
}

function logSkippedText({ labels, strays, strayCount }: PastedMoves): void {
  for (const label of labels.slice(0, LOGGED_LABELS)) log('info', `Label, not played: ${quote(label)}`);
  if (labels.length > LOGGED_LABELS)
    log('info', `And ${count(labels.length - LOGGED_LABELS, 'more label')}.`);
  let unlisted = strayCount;
  for (const { text, afterMove } of strays) {
    log(
      'warning',
      `Bad character ${quote(text)} skipped ${afterMove > 0 ? `after move ${afterMove}` : 'before the first move'}.`,
    );
    unlisted -= [...text].length;
  }
  if (unlisted > 0) log('warning', `And ${count(unlisted, 'more bad character')}.`);
}
