import { saveChanges } from '../play/stored-session';
import { desktop } from '../shell/desktop';
import { passOn } from '../shell/messages';
import { stopPlayback } from '../shell/playback';
import { reloadProgress, shownPack } from './open-pack';

export function exportPack(format: 'sok' | 'xml'): void {
  saveChanges();
  if (shownPack.value) void desktop.exportPack(shownPack.value.id, format).then(passOn);
}

export function backUpProgress(): void {
  saveChanges();
  void desktop.backUpProgress().then(passOn);
}

/** Play waits for it, so that no move is made on progress that is about to be replaced. */
export async function mergeBackup(): Promise<void> {
  stopPlayback();
  saveChanges();
  const report = await desktop.mergeBackup();
  if (!report.ok || report.value) await reloadProgress();
  passOn(report);
}
