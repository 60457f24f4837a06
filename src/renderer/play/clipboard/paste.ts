import { quote, shorten } from '../../../shared/base/words';
import { t } from '../../../shared/messages/text';
import type { PastedMoves } from '../../../shared/packs/text/pasted-moves';
import { parsePastedMoves } from '../../../shared/packs/text/pasted-moves';
import { readReverseSnapshot, reverseSnapshotIn } from '../../../shared/sokoban/reverse-snapshot';
import type { Services } from '../../shell/services';
import type { PlaySession } from '../session';
import type { PackAround } from './pasting';

const LOGGED_LABELS = 20;

/** Plays the moves in a text, one by one. Without a session, it only says what is wrong with the text. */
export function pasteMoves(
  session: PlaySession | null,
  text: string,
  services: Services,
  pack: PackAround | null = null,
): void {
  const snapshot = reverseSnapshotIn(text);
  if (snapshot && session) {
    playBackwards(session, snapshot);
    return;
  }
  const moves = parsePastedMoves(text);
  if (!moves.ok) {
    services.reportProblem(t('couldNotPaste', { cause: moves.error }));
    return;
  }
  logSkippedText(moves.value, services);
  const { letters, labels } = moves.value;
  if (letters === '')
    services.say(
      labels[0] ? t('pasteOnlyLabel', { label: quote(shorten(labels[0], 24)) }) : t('pasteNoMoves'),
    );
  else session?.pasting.play(moves.value, pack);
}

function playBackwards({ level, lines, services }: PlaySession, snapshot: string): void {
  const line = readReverseSnapshot(level, snapshot);
  if (!line.ok) {
    services.reportProblem(t('couldNotPaste', { cause: line.error }));
    return;
  }
  const { lurd, made } = line.value;
  lines.goToMoves({ lurd: lurd.slice(0, made), redo: lurd.slice(made), isReverse: true });
  services.confirmDone(t('pastedBackwards', { moves: lurd.length }));
}

function logSkippedText({ labels, strays, strayCount }: PastedMoves, { log }: Services): void {
  for (const label of labels.slice(0, LOGGED_LABELS))
    log('info', t('pasteLabelSkipped', { label: quote(label) }));
  if (labels.length > LOGGED_LABELS)
    log('info', t('pasteMoreLabels', { labels: labels.length - LOGGED_LABELS }));
  let unlisted = strayCount;
  for (const { text, afterMove } of strays) {
    log('warning', t('pasteStraySkipped', { text: quote(text), afterMove }));
    unlisted -= [...text].length;
  }
  if (unlisted > 0) log('warning', t('pasteMoreStrays', { characters: unlisted }));
}
