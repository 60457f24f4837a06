import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { detailsOf, messageOf } from '../../shared/base/result';
import { PRODUCT_NAME, shorten } from '../../shared/base/words';
import { causeOf } from '../files/file-system';
import { tellWindow } from '../ipc/events';
import { log } from '../ipc/log';
import { Failures } from './failures';

const LONGEST_MESSAGE = 200;
const LARGEST_FILE = 1_000_000;

const repeats = new Failures();
let lastMessage = '';

export function errorFile(): string {
  return join(app.getPath('userData'), 'errors.log');
}

export function catchUnexpectedErrors(): void {
  const report = (error: unknown): void => reportUnexpected(messageOf(error), detailsOf(error));
  process.on('uncaughtException', report).on('unhandledRejection', report);
}

export function reportUnexpected(message: string, details: string): void {
  if (message !== lastMessage) repeats.forget();
  lastMessage = message;
  // Showing an error can itself be what causes it.
  if (repeats.isOneTooMany(Date.now())) return;
  recordError(details);
  const cause = shorten(message, LONGEST_MESSAGE).replace(/\.$/, '');
  tellWindow('problem', `Something went wrong: ${cause}. View > Log has the details.`);
}

/** For a failure that leaves no window to show it in. */
export function abortStart(error: unknown): void {
  recordError(detailsOf(error));
  dialog.showErrorBox(`${PRODUCT_NAME} could not start`, `${messageOf(error)}\n\nSee ${errorFile()}`);
  app.exit(1);
}

/** Logs it, and also writes it to a file, since the log goes when the app does. */
export function recordError(details: string): void {
  log('error', details);
  const file = errorFile();
  try {
    mkdirSync(dirname(file), { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_FILE)
      renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${app.getVersion()} ${details}\n`);
  } catch (error) {
    log('warning', `Could not write ${file}: ${causeOf(error)}.`);
  }
}
