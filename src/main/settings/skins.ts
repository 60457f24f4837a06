import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { SkinFile } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import { t } from '../../shared/messages/text';
import { writeAtomically } from '../files/atomic-write';
import { askWhatToOpen } from '../files/file-dialogs';
import { causeOf, readBytes } from '../files/file-system';
import { settings } from './settings';

/** The skin in use is a copy, so that it outlives the file that it came from. */
const keptPath = (): string => join(app.getPath('userData'), 'skin');

async function read(path: string, name: string): Promise<Result<SkinFile>> {
  const bytes = await readBytes(createReadStream(path));
  return bytes.ok
    ? ok({ name, bytes: bytes.value })
    : fail({ code: 'skinUnreadable', name, cause: bytes.error });
}

export async function readSkin(window: BrowserWindow, path: string | null): Promise<Result<SkinFile | null>> {
  const filters = [{ name: t('filterImages'), extensions: ['png', 'PNG', 'bmp', 'BMP'] }];
  const chosen = path ?? (await askWhatToOpen(window, t('chooseSkinTitle'), filters));
  return chosen ? read(chosen, basename(chosen)) : ok(null);
}

export async function keptSkin(): Promise<Result<SkinFile> | null> {
  const { skinName } = settings.values;
  return skinName === null ? null : read(keptPath(), skinName);
}

export async function keepSkin(file: SkinFile | null): Promise<Result<null>> {
  try {
    if (file) await writeAtomically(keptPath(), file.bytes);
  } catch (error) {
    return fail({ code: 'skinNotKept', cause: causeOf(error) });
  }
  settings.update({ skinName: file?.name ?? null });
  // Last, so that a kill cannot leave the settings naming a skin that is gone.
  if (!file) await rm(keptPath(), { force: true }).catch(() => {});
  return ok(null);
}
