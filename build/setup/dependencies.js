import { existsSync, lstatSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm } from './npm.js';
import { projectRoot, readIfPresent } from './paths.js';
import { report } from './report.js';

/**
 * @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} Package
 * @typedef {Record<string, Package>} Packages A lock file's entries, by folder.
 * @typedef {{ platform: string, arch: string }} Machine
 */

export function ensureDependencies() {
  const locked = parsePackages(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8'));
  if (satisfiesLock(locked, installedPackages(), process)) return;

  report('Installing npm packages...');
  const modules = join(projectRoot, 'node_modules');
  // `npm ci` would follow a link and empty another checkout's folder.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(modules);
  // `prepare` calls this, so it must not run in turn, and must not inherit a global install's settings.
  const plainly = ['--ignore-scripts', '--global=false', '--location=project', '--dry-run=false'];
  runNpm(['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund', ...plainly]);
}

/**
 * Optional packages may be absent, since most are other platforms' binaries. Extra packages do no harm.
 * @param {Packages} locked
 * @param {Packages} installed
 * @param {Machine} machine
 */
export function satisfiesLock(locked, installed, machine) {
  return Object.entries(locked).every(([folder, wanted]) => {
    if (folder === '') return true;
    const found = installed[folder];
    if (!found) return wanted.optional === true;
    return (
      found.version === wanted.version &&
      allows(found.os, machine.platform) &&
      allows(found.cpu, machine.arch)
    );
  });
}

/**
 * Reads npm's `os` and `cpu` lists, in which `!name` excludes.
 * @param {string[] | undefined} list
 * @param {string} name
 */
function allows(list, name) {
  if (!list) return true;
  if (list.includes(`!${name}`)) return false;
  return list.includes(name) || list.includes('any') || list.every((entry) => entry.startsWith('!'));
}

/** What npm last recorded as installed, less what has been deleted since. */
function installedPackages() {
  const record = readIfPresent(join(projectRoot, 'node_modules', '.package-lock.json'));
  const entries = Object.entries(record ? parsePackages(record) : {});
  return Object.fromEntries(entries.filter(([folder]) => existsSync(join(projectRoot, folder))));
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function parsePackages(lockFile) {
  return JSON.parse(lockFile).packages;
}
