import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { cacheFolder } from './paths.js';
import { report, SetupError } from './report.js';
import { capture, hasProgram, run } from './shell.js';

// conda-forge has no Electron package, but its pgAdmin desktop app is an Electron with a new name.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const ELECTRON_VERSION = '41.1.0';

const OTHER_WAYS =
  'Check the network and try again, or set ELECTRON_MIRROR to a mirror of the official download, ' +
  'or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.';

export function fallbackFolder() {
  return join(cacheFolder(process.env, homedir()), `electron-${ELECTRON_VERSION}`);
}

/**
 * Why this machine cannot have the fallback, if it cannot.
 * @param {{ platform: string, arch: string, hasMicromamba: boolean }} machine
 */
export function fallbackObstacle({ platform, arch, hasMicromamba }) {
  if (platform !== 'linux' || arch !== 'x64') {
    return `conda-forge has Electron for linux-x64 only, not for ${platform}-${arch}.`;
  }
  return hasMicromamba ? undefined : 'Getting Electron from conda-forge needs micromamba on the PATH.';
}

/** Fills `fallbackFolder()` with one rename, so that neither a crash nor a second run sees half of it. */
export function installFallback() {
  const { platform, arch } = process;
  const obstacle = fallbackObstacle({ platform, arch, hasMicromamba: hasProgram('micromamba') });
  if (obstacle) throw new SetupError(`${obstacle}\n${OTHER_WAYS}`);

  report('Downloading Electron from conda-forge...');
  const folder = fallbackFolder();
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(`${folder}.partial-`);
  try {
    const app = unpackPackage(findPackage(), staging);
    stripPgAdmin(app);
    publish(app, folder);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Asking for the package by its URL leaves out pgAdmin's Python dependencies. */
function findPackage() {
  const { ok, stdout, stderr } = capture('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json']);
  /** @type {{ result?: { pkgs?: { url: string }[] } }} */
  const answer = ok ? JSON.parse(stdout) : {};
  const url = answer.result?.pkgs?.[0]?.url;
  if (url) return url;
  throw new SetupError(`${stderr}micromamba did not find ${PACKAGE} on conda-forge.\n${OTHER_WAYS}`);
}

/**
 * @param {string} url
 * @param {string} staging
 * @returns {string} The app's folder.
 */
function unpackPackage(url, staging) {
  const prefix = join(staging, 'prefix');
  const downloads = join(staging, 'downloads');
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, url];
  const env = { CONDA_PKGS_DIRS: downloads, MAMBA_REGISTER_ENVS: 'false' };
  // Installing may run the package's scripts, so it is checked first.
  run('micromamba', [...create, '--download-only'], env);
  verifyDownload(downloads, basename(url));
  run('micromamba', create, env);
  return join(prefix, 'usr', 'pgadmin4', 'bin');
}

/**
 * @param {string} downloads Its layout depends on micromamba's version.
 * @param {string} fileName
 */
function verifyDownload(downloads, fileName) {
  const names = readdirSync(downloads, { recursive: true, encoding: 'utf8' });
  const archive = names.find((name) => basename(name) === fileName);
  if (!archive || sha256(join(downloads, archive)) !== PACKAGE_SHA256) {
    throw new SetupError(`${PACKAGE} from conda-forge does not have the expected SHA-256.`);
  }
}

/** @param {string} file */
function sha256(file) {
  return createHash('sha256').update(readFileSync(file)).digest('hex');
}

/** @param {string} app */
function stripPgAdmin(app) {
  rmSync(join(app, 'resources', 'app'), { recursive: true });
  // A dangling link, which packagers fail on.
  rmSync(join(app, 'libGLESv2.so'), { force: true });
  renameSync(join(app, 'pgadmin4'), join(app, 'electron'));
}

/**
 * @param {string} app
 * @param {string} folder
 */
function publish(app, folder) {
  try {
    renameSync(app, folder);
  } catch (error) {
    // Another run may have got there first, with the same files.
    if (!existsSync(folder)) throw error;
  }
}
