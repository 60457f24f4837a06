import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { ClosingChoice } from '../../shared/bridge';
import { parseDraft } from '../../shared/editor/draft';
import { causeOf } from '../file-errors';
import { reportProblem } from '../log';
import { replaceFile } from '../replace-file';

const PATH = join(app.getPath('userData'), 'editor-draft.json');

/** The editor's unsaved work, as the window last sent it. Undefined until it has sent anything. */
let latest: string | null | undefined;
let writing = Promise.resolve();
let isFailing = false;

export function hasUnsavedDraft(): boolean {
  return latest === undefined ? existsSync(PATH) : latest !== null;
}

/** Null means that nothing is unsaved. */
export function keepDraft(json: string | null): Promise<void> {
  latest = json;
  writing = writing.then(async () => {
    if (json !== latest) return;
    try {
      await (json === null ? rm(PATH, { force: true }) : replaceFile(PATH, json));
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        reportProblem(`Your unsaved edits are not safe from a crash: ${causeOf(error)}. Save them soon.`);
      isFailing = true;
    }
  });
  return writing;
}

export function draftWritten(): Promise<void> {
  return writing;
}

/** What a crash or a logout left unsaved. */
export async function recoverDraft(): Promise<string | null> {
  if (latest !== undefined) return latest;
  const json = await readFile(PATH, 'utf8').catch(() => '');
  const draft = parseDraft(json);
  latest = draft.ok ? json : null;
  if (!draft.ok) {
    const aside = PATH.replace(/json$/, `damaged-${Date.now()}.json`);
    await rename(PATH, aside);
    reportProblem(
      `The editor's unsaved work could not be opened: ${draft.error}. It was set aside as ${aside}.`,
    );
  }
  return latest;
}

export async function askBeforeClosing(window: BrowserWindow, title: string): Promise<ClosingChoice> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: 'Save Your Edits?',
    message: `Save your changes to “${title}”?`,
    buttons: ['Discard', 'Cancel', 'Save'],
    defaultId: 2,
    cancelId: 1,
    noLink: true,
  });
  return (['discard', 'cancel', 'save'] as const)[response] ?? 'cancel';
}
