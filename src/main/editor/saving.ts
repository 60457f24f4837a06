import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { SavedDraft, SaveRequest } from '../../shared/bridge';
import { carryOver } from '../../shared/progress/carry-over';
import { fromRecord, toRecord } from '../../shared/progress/orient-progress';
import { fail, ok, type Result } from '../../shared/result';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { askWhereToSave } from '../file-dialogs';
import { causeOf } from '../file-errors';
import { fileNameFor } from '../file-names';
import { runJob } from '../jobs/host';
import { log } from '../log';
import { bundledFolder } from '../pack-sources';
import { progressStore } from '../progress/app-store';
import { canWrite } from '../write-pack';
import type { Edit } from './write-draft';

const FILTERS = [
  { name: 'Sokoban Pro XML', extensions: ['xml', 'slc'] },
  { name: 'SOK', extensions: ['sok', 'xsb', 'txt'] },
];

/** Null if the player cancels. */
export async function saveDraft(
  window: BrowserWindow,
  { json, title, path: known }: SaveRequest,
): Promise<Result<SavedDraft | null>> {
  const answer = known && isOwnFile(known) ? await askAboutReplacing(window, known) : 'elsewhere';
  if (answer === 'cancel') return ok(null);
  const path =
    answer === 'elsewhere'
      ? await askWhereToSave(window, 'Save Pack', fileNameFor(title, 'xml'), FILTERS)
      : known;
  if (!path) return ok(null);
  if (dirname(path) === bundledFolder())
    return fail('The packs that come with the app can only be saved as copies, in another folder.');
  const written = await runJob('writeDraft', { json, path, keepsOld: answer === 'keepOld' });
  if (!written.ok) return fail(`Could not save ${basename(path)}: ${written.error}.`);
  const { losses, edits, oldCopy } = written.value;
  for (const loss of losses) log('warning', loss);
  for (const edit of edits)
    await inheritProgress(edit).catch((error) =>
      log('error', `Could not carry progress over to an edited level: ${causeOf(error)}.`),
    );
  const remarks = [
    oldCopy && `the old file is now ${basename(oldCopy)}`,
    losses.length > 0 && 'View > Log says what its format cannot hold',
  ];
  return ok({ path, confirmation: [`Saved ${basename(path)}`, ...remarks.filter(Boolean)].join('; ') });
}

/** Not a pack that ships, an archive or a folder. */
function isOwnFile(source: string): boolean {
  return (
    canWrite(source) &&
    dirname(source) !== bundledFolder() &&
    statSync(source, { throwIfNoEntry: false })?.isFile() === true
  );
}

async function askAboutReplacing(
  window: BrowserWindow,
  path: string,
): Promise<'replace' | 'keepOld' | 'elsewhere' | 'cancel'> {
  const holdsMore = await runJob('holdsMoreThanIsRead', path);
  if (holdsMore.ok && !holdsMore.value) return 'replace';
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Replace the File?',
    message: `${basename(path)} was not written by this editor.`,
    detail:
      'Whatever the editor does not show, such as comments or parts that could not be read, would not be in the new file. If you replace it, the old file is kept beside it, with .bak at the end of its name.',
    buttons: ['Cancel', 'Save As…', 'Replace'],
    defaultId: 1,
    cancelId: 0,
    noLink: true,
  });
  return (['cancel', 'elsewhere', 'keepOld'] as const)[response] ?? 'cancel';
}

/** The old record stays, for the old puzzle. */
async function inheritProgress(edit: Edit): Promise<void> {
  const [before, after] = [parseLevel(edit.before), parseLevel(edit.after)];
  if (!before.ok || !after.ok) return;
  const [oldPuzzle, newPuzzle] = [puzzleOf(before.value), puzzleOf(after.value)];
  const record =
    oldPuzzle.board.join() === newPuzzle.board.join() ? null : await progressStore.load(oldPuzzle.board);
  if (record)
    await progressStore.absorb(
      toRecord(carryOver(fromRecord(record, oldPuzzle), before.value, after.value), newPuzzle),
    );
}
