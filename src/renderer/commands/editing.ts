import { hasGame } from '../play/features';
import { type EditingId, hasPack } from '../play/mode';
import type { Action } from '../shell/modes';

/** The editor is loaded when it is first used. */
const editor = (): Promise<typeof import('../editor')> => import('../editor');

/** The ways from play into the editor. */
export const EDITING_ENTRIES: Record<EditingId, Action> = {
  newLevel: { run: async () => (await editor()).editNewLevel() },
  editCopy: { run: async () => (await editor()).editCopyOfLevel(), isEnabled: hasPack },
  editPosition: {
    run: async () => (await editor()).editCopyOfPosition(),
    isEnabled: hasGame,
  },
  editPack: { run: async () => (await editor()).editPack(), isEnabled: hasPack },
};

export async function recoverEdits(): Promise<void> {
  await (await editor()).recoverDraft();
}
