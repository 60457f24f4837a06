import { accessSync, constants, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { fallbackFolder, installFallback } from './electron-fallback.js';
import { electronExecutable, projectRoot, readIfPresent } from './paths.js';
import { report, SetupError } from './report.js';
import { capture } from './shell.js';

/**
 * @typedef {object} Electron
 * @property {string} executable
 * @property {string} folder The distribution, as packagers want it.
 * @property {string} version
 * @property {'official' | 'conda-forge' | 'override'} source
 */

/**
 * Finds Electron, downloading it if need be. The npm packages must be installed already.
 * @returns {Electron}
 */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return overridden(resolve(process.env.INIT_CWD ?? '', override));
  return installedOfficial() ?? chosenFallback() ?? download();
}

/**
 * @param {string} folder
 * @param {Electron['source']} source
 * @returns {Electron | undefined}
 */
function inspect(folder, source) {
  const executable = electronExecutable(folder, process.platform);
  const version = readIfPresent(join(folder, 'version'))?.trim().replace(/^v/, '');
  return version && existsSync(executable) ? { executable, folder, version, source } : undefined;
}

/** @param {string} folder */
function overridden(folder) {
  const electron = inspect(folder, 'override');
  if (electron) return electron;
  throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron distribution.`);
}

/** @param {string} name */
function inNpmPackage(name) {
  // Where the app is itself an installed package, Electron may be beside it instead of inside it.
  const manifest = createRequire(join(projectRoot, 'package.json')).resolve('electron/package.json');
  return join(dirname(manifest), name);
}

/** After `sudo npm install -g`, only root can add the binary to the npm package. */
function requireWritablePackage() {
  try {
    accessSync(inNpmPackage('.'), constants.W_OK);
  } catch {
    throw new SetupError(
      `Electron is not downloaded yet, and you may not write to ${inNpmPackage('.')}.\n` +
        `Run this once as its owner (with sudo, for example): node "${inNpmPackage('install.js')}"`,
    );
  }
}

function installedOfficial() {
  const electron = inspect(inNpmPackage('dist'), 'official');
  /** @type {{ version: string }} */
  const wanted = JSON.parse(readFileSync(inNpmPackage('package.json'), 'utf8'));
  // The installer writes path.txt last, so without it the unpacking was cut short.
  return electron?.version === wanted.version && existsSync(inNpmPackage('path.txt')) ? electron : undefined;
}

/**
 * `npx electron` runs what path.txt names, relative to `dist`. Naming the fallback there makes that command
 * work, and records that the official download failed until the package is next installed.
 * @param {Electron} electron
 */
function pointerTo(electron) {
  return relative(inNpmPackage('dist'), electron.executable);
}

function cachedFallback() {
  return inspect(fallbackFolder(), 'conda-forge');
}

function chosenFallback() {
  const electron = cachedFallback();
  return electron && readIfPresent(inNpmPackage('path.txt')) === pointerTo(electron) ? electron : undefined;
}

function download() {
  requireWritablePackage();
  report('Downloading Electron...');
  const { stderr } = capture(process.execPath, [inNpmPackage('install.js')]);
  const official = installedOfficial();
  if (official) return official;

  report(`The official download failed (${stderr.match(/^\w*Error\b.*/m)?.[0] ?? stderr.trim()}).`);
  if (!cachedFallback()) installFallback();
  const fallback = cachedFallback();
  if (!fallback) throw new SetupError(`${fallbackFolder()} is damaged. Delete it and try again.`);
  writeFileSync(inNpmPackage('path.txt'), pointerTo(fallback));
  report(
    `Using Electron ${fallback.version} from conda-forge. "npx install-electron --no" gets the official one.`,
  );
  return fallback;
}
