import { basename, dirname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { SavedDraft, SaveRequest } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import { t, textOf } from '../../shared/messages/text';
import { carryOver } from '../../shared/progress/carry-over';
import { fromRecord, toRecord } from '../../shared/progress/progress';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { askWhereToSave } from '../files/file-dialogs';
import { fileNameFor } from '../files/file-names';
import { causeOf, fileOf, stampOf } from '../files/file-system';
import { formatFor } from '../files/pack-files';
import { withFateOfOldFile } from '../files/users-file';
import { log, showingProgress } from '../ipc/events';
import { jobs } from '../jobs/host';
import { bundledFolder, chosenEncoding } from '../library/pack-sources';
import { progressStore } from '../progress/app-progress';
import type { Edit } from './write-draft';

const LISTED_CONCERNS = 8;

/** By path: the losses that the player has agreed to, which are not asked about at every save. */
const acceptedLosses = new Map<string, string>();

/** Null if the player cancels. */
export async function saveDraft(
  window: BrowserWindow,
  request: SaveRequest,
): Promise<Result<SavedDraft | null>> {
  const { json, title, file, asksWhere, hasMoves } = request;
  const xml = { name: t('filterXml'), extensions: ['xml', 'slc'] };
  const sok = { name: t('filterSok'), extensions: ['sok', 'xsb', 'txt'] };
  const isOwnFile = file && fileOf(file.path) === file.path && dirname(file.path) !== bundledFolder();
  const canReplace = isOwnFile && !asksWhere && formatFor(file.path).ok;
  const path = canReplace
    ? file.path
    : await askWhereToSave(
        window,
        t('savePackTitle'),
        fileNameFor(title, hasMoves ? 'sok' : 'xml'),
        hasMoves ? [sok, xml] : [xml, sok],
      );
  if (!path) return ok(null);
  if (dirname(path) === bundledFolder()) return fail({ code: 'saveOnlyAsCopy' });
  const stamp = stampOf(path);
  const review = await showingProgress('saving', path, () =>
    jobs.run('reviewSave', { json, path, encoding: chosenEncoding(path) }),
  );
  if (!review.ok) return fail({ code: 'couldNotSave', file: basename(path), cause: review.error });

  const { holdsUnread } = review.value;
  const losses = review.value.losses.map(textOf);
  const isOtherThanEdited = stamp !== null && (path !== file?.path || stamp !== file.stamp);
  const concerns = [
    ...(isOtherThanEdited && path === file?.path ? [t('saveOverChanges')] : []),
    ...(holdsUnread ? [t('saveOverUnread')] : []),
    ...(acceptedLosses.get(path) === losses.join() ? [] : losses),
  ];
  const answer = concerns.length > 0 ? await askToGoOn(window, path, concerns, stamp !== null) : 'save';
  if (answer !== 'save')
    return answer === 'cancel' ? ok(null) : saveDraft(window, { ...request, asksWhere: true });

  const basis = { stamp, isEdit: !isOtherThanEdited && concerns.length === 0 };
  const written = await showingProgress('saving', path, () => jobs.run('writeDraft', { json, path, basis }));
  if (!written.ok) return fail({ code: 'couldNotSave', file: basename(path), cause: written.error });
  // It changed while the question was open, so the answer was about another file.
  if (!written.value)
    return saveDraft(window, { ...request, file: { path, stamp: stamp ?? '' }, asksWhere: false });
  acceptedLosses.set(path, losses.join());
  const { edits, oldCopy } = written.value;
  for (const edit of edits)
    await inheritProgress(edit).catch((error) =>
      log('error', t('progressNotCarried', { cause: causeOf(error) })),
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
  for (const concern of concerns)
    log('warning', t('warningInFile', { file: basename(path), warning: concern }));
  const more = concerns.length > LISTED_CONCERNS ? [t('saveMoreConcerns')] : [];
  const copy = exists ? [t('saveKeepsCopy')] : [];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: t('saveAnywayTitle'),
    message: t('saveWouldLose', { file: basename(path) }),
    detail: [...concerns.slice(0, LISTED_CONCERNS), ...more, ...copy].join('\n\n'),
    buttons: [t('answerCancel'), t('command.saveAs'), t('answerSaveAnyway')],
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
