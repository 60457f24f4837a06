import { effect } from '@preact/signals';
import type { DraftFile } from '../../shared/packs/editor/draft';
import { desktop } from '../shell/desktop';
import { confirm, dismissProblem, reportProblem } from '../shell/messages';
import { draft, file, isUnsaved, saved } from './draft';

const KEEP_INTERVAL = 400;

function draftJson(): string {
  return JSON.stringify({ ...draft.peek(), version: 1, file: file.peek() } satisfies DraftFile);
}

/** Says whether the draft is now saved. */
export async function save(asksWhere: boolean): Promise<boolean> {
  const saving = draft.value;
  dismissProblem();
  const outcome = await desktop.saveDraft({
    json: draftJson(),
    title: saving.header.title,
    file: file.value,
    asksWhere,
    hasMoves: saving.levels.some(
      ({ solutions, savedGames }) => solutions.length > 0 || Boolean(savedGames?.length),
    ),
  });
  if (!outcome.ok) reportProblem(outcome.error);
  if (!outcome.ok || !outcome.value) return false;
  file.value = outcome.value.file;
  saved.value = saving;
  confirm(outcome.value.confirmation);
  return true;
}

/** False if the player would rather go on editing. */
export async function mayClose(): Promise<boolean> {
  const choice = isUnsaved.value ? await desktop.askBeforeClosing(draft.value.header.title) : 'discard';
  return choice === 'discard' || (choice === 'save' && (await save(false)));
}

/** Keeps unsaved work where it survives a crash. Returns what stops that, and drops what was kept. */
export function keepUnsavedWork(): () => Promise<void> {
  let timer: number | undefined;
  let wasUnsaved = false;
  const send = (): void => {
    clearTimeout(timer);
    timer = undefined;
    void desktop.keepDraft(isUnsaved.peek() ? draftJson() : null);
  };
  const stop = effect(() => {
    void draft.value;
    // The main process has to know at once whether closing needs a question.
    if (isUnsaved.value !== wasUnsaved) send();
    else if (wasUnsaved) timer ??= setTimeout(send, KEEP_INTERVAL);
    wasUnsaved = isUnsaved.value;
  });
  window.addEventListener('beforeunload', send);
  return () => {
    stop();
    clearTimeout(timer);
    window.removeEventListener('beforeunload', send);
    return desktop.keepDraft(null);
  };
}
