import { loading } from '../library/open-pack';
import { joined } from '../play/reverse/reverse';
import { solverRun, stopSolver } from '../play/solver/solver';
import { desktop } from '../shell/desktop';
import { dismissProblem } from '../shell/messages';
import { isPlayingBack, stopPlayback } from '../shell/playback';
import { dropHint, hint } from '../state/hint';
import { cursor, draftArrow, selection } from '../state/selection';
import { giveKeysToBoard } from '../ui/focus';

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
