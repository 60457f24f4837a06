import { basename, dirname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { SavedDraft, SaveRequest } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import { plain } from '../../shared/messages/message';
import { textOf } from '../../shared/messages/text';
import { carryOver } from '../../shared/progress/carry-over';
import { fromRecord, toRecord } from '../../shared/progress/progress';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { askWhereToSave } from '../files/file-dialogs';
import { fileNameFor } from '../files/file-names';
import { causeOf, stampOf } from '../files/file-system';
import { formatFor } from '../files/pack-files';
import { withFateOfOldFile } from '../files/users-file';
import { log, showingProgress } from '../ipc/events';
import { jobs } from '../jobs/host';
import { bundledFolder, chosenEncoding } from '../library/pack-sources';
import { progressStore } from '../progress/app-progress';
import type { Edit } from './write-draft';

const XML = { name: 'Sokoban Pro XML', extensions: ['xml', 'slc'] };
const SOK = { name: 'SOK', extensions: ['sok', 'xsb', 'txt'] };
const LISTED_CONCERNS = 8;

/** By path: the losses that the player has agreed to, which are not asked about at every save. */
const acceptedLosses = new Map<string, string>();

/** Null if the player cancels. */
export async function saveDraft(
  window: BrowserWindow,
  request: SaveRequest,
): Promise<Result<SavedDraft | null>> {
  const { json, title, file, asksWhere, hasMoves } = request;
  const canReplace = file && !asksWhere && formatFor(file.path).ok && dirname(file.path) !== bundledFolder();
  const path = canReplace
    ? file.path
    : await askWhereToSave(
        window,
        'Save Pack',
        fileNameFor(title, hasMoves ? 'sok' : 'xml'),
        hasMoves ? [SOK, XML] : [XML, SOK],
      );
  if (!path) return ok(null);
  if (dirname(path) === bundledFolder())
    return fail(plain('The packs that come with the app can only be saved as copies, in another folder.'));
  const stamp = stampOf(path);
  const review = await showingProgress('saving', path, () =>
    jobs.run('reviewSave', { json, path, encoding: chosenEncoding(path) }),
  );
  if (!review.ok) return fail(plain(`Could not save ${basename(path)}: ${textOf(review.error)}.`));

  const { holdsUnread } = review.value;
  const losses = review.value.losses.map(textOf);
  const isOtherThanEdited = stamp !== null && (path !== file?.path || stamp !== file.stamp);
  const concerns = [
    ...(isOtherThanEdited && path === file?.path ? ['It has been changed since you opened it.'] : []),
    ...(holdsUnread
      ? [
          'It was not written by this editor, and whatever the editor does not show, such as comments or parts that could not be read, would be lost.',
        ]
      : []),
    ...(acceptedLosses.get(path) === losses.join() ? [] : losses),
  ];
  const answer = concerns.length > 0 ? await askToGoOn(window, path, concerns, stamp !== null) : 'save';
  if (answer !== 'save')
    return answer === 'cancel' ? ok(null) : saveDraft(window, { ...request, asksWhere: true });

  const basis = { stamp, isEdit: !isOtherThanEdited && concerns.length === 0 };
  const written = await showingProgress('saving', path, () => jobs.run('writeDraft', { json, path, basis }));
  if (!written.ok) return fail(plain(`Could not save ${basename(path)}: ${textOf(written.error)}.`));
  // It changed while the question was open, so the answer was about another file.
  if (!written.value)
    return saveDraft(window, { ...request, file: { path, stamp: stamp ?? '' }, asksWhere: false });
  acceptedLosses.set(path, losses.join());
  const { edits, oldCopy } = written.value;
  for (const edit of edits)
    await inheritProgress(edit).catch((error) =>
      log('error', `Could not carry progress over to an edited level: ${textOf(causeOf(error))}.`),
    );
  const confirmation = textOf(withFateOfOldFile({ code: 'fileSaved', file: basename(path) }, oldCopy));
  return ok({ file: { path, stamp: written.value.stamp }, confirmation });
}

async function askToGoOn(
  window: BrowserWindow,
  path: string,
  concerns: string[],
  exists: boolean,
): Promise<'save' | 'elsewhere' | 'cancel'> {
  for (const concern of concerns) log('warning', `${basename(path)}: ${concern}`);
  const more = concerns.length > LISTED_CONCERNS ? ['View > Log has the rest.'] : [];
  const copy = exists
    ? ['If you save anyway, the old file is kept beside it, with .bak at the end of its name.']
    : [];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Save Anyway?',
    message: `Saving ${basename(path)} would leave something out.`,
    detail: [...concerns.slice(0, LISTED_CONCERNS), ...more, ...copy].join('\n\n'),
    buttons: ['Cancel', 'Save As…', 'Save Anyway'],
    defaultId: 1,
    cancelId: 0,
    noLink: true,
  });
  return (['cancel', 'elsewhere', 'save'] as const)[response] ?? 'cancel';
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
