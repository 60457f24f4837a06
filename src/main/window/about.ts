import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import type { About } from '../../shared/app/bridge';

export async function about(): Promise<About> {
  return {
    version: app.getVersion(),
    electron: process.versions.electron,
    dataFolder: app.getPath('userData'),
    licences: await readFile(join(app.getAppPath(), 'out', 'THIRD-PARTY-LICENSES.txt'), 'utf8'),
  };
}
