import { statSync } from 'node:fs';
import { join } from 'node:path';
import { capture, hasProgram, isRoot } from './shell.js';

const SETUID = 0o4000;

/**
 * Chromium's sandbox needs either user namespaces or a helper that is setuid root.
 * @param {{ path: string, uid: number, mode: number }} helper
 * @param {boolean} hasUserNamespaces
 */
export function sandboxAdvice({ path, uid, mode }, hasUserNamespaces) {
  if (hasUserNamespaces || (uid === 0 && (mode & SETUID) !== 0)) return undefined;
  const quoted = `'${path.replaceAll("'", "'\\''")}'`;
  return (
    "This system restricts user namespaces, so Electron's sandbox needs its helper to be setuid root:\n" +
    `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`
  );
}

/**
 * For use once Electron has failed. Asking beforehand would alarm those whose AppArmor profile exempts it.
 * @param {string} electronFolder
 */
export function diagnoseSandbox(electronFolder) {
  if (process.platform !== 'linux' || isRoot() || !hasProgram('unshare')) return undefined;
  const path = join(electronFolder, 'chrome-sandbox');
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const hasUserNamespaces = capture('unshare', ['--user', '--map-root-user', 'true']).ok;
  return sandboxAdvice({ path, uid: stats.uid, mode: stats.mode }, hasUserNamespaces);
}
