import { desktop } from '../desktop';
import { giveKeysToBoard } from '../focus';
import { dismissProblem } from '../state/messages';
import { loading } from '../state/pack';
import { isPlayingBack, stopPlayback } from '../state/playback';

/** Esc stops one thing at a time, the most pressing first. */
export function stop(): void {
  giveKeysToBoard();
  if (isPlayingBack.value) stopPlayback();
  else if (loading.value) void desktop.cancelOpening();
  else dismissProblem();
}
