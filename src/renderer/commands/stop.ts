import { desktop } from '../desktop';
import { giveKeysToBoard } from '../focus';
import { dropHint, hint } from '../state/hint';
import { joined } from '../state/join';
import { dismissProblem } from '../state/messages';
import { loading } from '../state/pack';
import { isPlayingBack, stopPlayback } from '../state/playback';
import { cursor, draftArrow, selection } from '../state/selection';
import { solverRun, stopSolver } from '../state/solver';

/** Esc stops one thing at a time, the most pressing first. */
export function stop(): void {
  const wasInPanel = document.activeElement?.closest('.side-panel, .timeline');
  giveKeysToBoard();
  if (isPlayingBack.value) stopPlayback();
  else if (wasInPanel) return;
  else if (draftArrow.value) draftArrow.value = null;
  else if (selection.value) selection.value = null;
  else if (cursor.value !== null) cursor.value = null;
  else if (joined.value) joined.value = null;
  else if (hint.value) dropHint();
  else if (solverRun.value?.ending === null) stopSolver();
  else if (loading.value) void desktop.cancelOpening();
  else dismissProblem();
}
