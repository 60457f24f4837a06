import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import { askWhereToSave } from './file-dialogs';
import { fileNameFor } from './file-names';
import { causeOf } from './file-system';
import { fateOfOldFile, replaceUsersFile } from './users-file';

/** Asks where, suggesting a name made of `title`, and only then makes the content. */
export async function saveAs(
  window: BrowserWindow,
  question: string,
  title: string,
  extension: string,
  makeContent: () => Uint8Array | Promise<Uint8Array>,
): Promise<Report> {
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const path = await askWhereToSave(window, question, fileNameFor(title, extension), filters);
  if (!path) return ok(null);
  try {
    const { oldCopy } = await replaceUsersFile(path, await makeContent());
    return ok(`Saved ${basename(path)}${fateOfOldFile(oldCopy)}`);
  } catch (error) {
    return fail(`Could not write ${basename(path)}: ${causeOf(error)}.`);
  }
}
