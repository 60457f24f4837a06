import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { SkinFile } from '../shared/bridge';
import { fail, ok, type Result } from '../shared/result';
import { askWhatToOpen } from './file-dialogs';
import { causeOf } from './file-errors';
import { readBytes } from './read-bytes';
import { replaceFile } from './replace-file';
import { settings, updateSettings } from './settings';

const FILTERS = [{ name: 'PNG and BMP images', extensions: ['png', 'PNG', 'bmp', 'BMP'] }];

/** The skin in use is a copy, so that it outlives the file that it came from. */
const keptPath = (): string => join(app.getPath('userData'), 'skin');

async function read(path: string, name: string): Promise<Result<SkinFile>> {
  const bytes = await readBytes(createReadStream(path));
  return bytes.ok
    ? ok({ name, bytes: bytes.value })
    : fail(`Could not read the skin ${name}: ${bytes.error}.`);
}

export async function readSkin(window: BrowserWindow, path: string | null): Promise<Result<SkinFile | null>> {
  const chosen = path ?? (await askWhatToOpen(window, 'Choose a Skin', FILTERS));
  return chosen ? read(chosen, basename(chosen)) : ok(null);
}

export async function keptSkin(): Promise<Result<SkinFile> | null> {
  const { skinName } = settings();
  return skinName === null ? null : read(keptPath(), skinName);
}

export async function keepSkin(file: SkinFile | null): Promise<Result<null>> {
  try {
    await (file ? replaceFile(keptPath(), file.bytes) : rm(keptPath(), { force: true }));
  } catch (error) {
    return fail(`The change of skin will last only until you quit: ${causeOf(error)}.`);
  }
  updateSettings({ skinName: file?.name ?? null });
  return ok(null);
}
