import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { productName } from '../../../package.json';

export interface DataFolderOptions {
  userDataDir?: string;
}

export function dataFolderOption(): Option {
  return new Option('--user-data-dir <folder>', 'the data folder, if not the one that the window uses');
}

/** Without the option, where Electron puts it for the window. */
export function dataFolderOf(
  { userDataDir }: DataFolderOptions,
  platform: NodeJS.Platform = process.platform,
  { APPDATA, XDG_CONFIG_HOME }: NodeJS.ProcessEnv = process.env,
): string {
  if (userDataDir) return resolve(userDataDir);
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', productName);
  if (platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), productName);
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), productName);
}
