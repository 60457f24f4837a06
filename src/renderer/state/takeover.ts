import { reloadProgress, shownPack } from '../library/open-pack';
import { resume } from '../play/stored-session';
import { mode } from '../shell/modes';
import { stopPlayback } from '../shell/playback';

/** Puts the level away, before a mode takes over the window. */
export function leavePlay(): void {
  stopPlayback();
  resume(null);
}

export async function returnToPlay(): Promise<void> {
  leavePlay();
  mode.value = null;
  await reloadProgress();
}

/** A pack that is opened under a mode is meant to be played. The first of all only comes with the start of the app. */
export function onNewPack(listener: () => void): () => void {
  let known = shownPack.value;
  return shownPack.subscribe((pack) => {
    const isNew = known !== null && pack !== known;
    known = pack;
    if (isNew) listener();
  });
}
