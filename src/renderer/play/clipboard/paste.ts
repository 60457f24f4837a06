import { count, quote, shorten } from '../../../shared/base/words';
import { textOf } from '../../../shared/messages/text';
import type { PastedMoves } from '../../../shared/packs/text/pasted-moves';
import { parsePastedMoves } from '../../../shared/packs/text/pasted-moves';
import { Paste } from '../../../shared/sokoban/paste';
import type { Services } from '../../shell/services';
import type { PlaySession } from '../session';

const LOGGED_LABELS = 20;

/** Plays the moves in a text, one by one. Without a session, it only says what is wrong with the text. */
export function pasteMoves(session: PlaySession | null, text: string, services: Services): void {
  const moves = parsePastedMoves(text);
  if (!moves.ok) {
    services.reportProblem(`Could not paste: ${textOf(moves.error)}.`);
    return;
  }
  logSkippedText(moves.value, services);
  const { letters, labels } = moves.value;
  if (letters === '')
    services.say(
      labels[0]
        ? `No moves to paste: ${quote(shorten(labels[0], 24))} was read as a label`
        : 'The clipboard holds no moves',
    );
  else if (session) play(session, moves.value);
}

function play(session: PlaySession, moves: PastedMoves): void {
  const { say, confirmDone, shortcutOf } = session.services;
  session.turnTo(session.forward);
  const pasted = new Paste(session.forward, moves);
  if (pasted.isFromStart) session.change((game) => game.goTo(0));
  session.playback.start({
    delay: () => session.preferences.pasteDelay,
    advance(due) {
      session.advance(() => {
        pasted.play(due);
        say(`${pasted.progress} · ${shortcutOf('redoAll')} finishes, ${shortcutOf('stop')} stops`);
      });
      return !pasted.isOver;
    },
    end: () => confirmDone(pasted.summary),
  });
}

function logSkippedText({ labels, strays, strayCount }: PastedMoves, { log }: Services): void {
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
