import { report } from './report.js';
import { capture, hasProgram, isRoot, run } from './shell.js';
import { installAdvice, localNames, missingPackages, parseLibraries } from './system-requirements.js';

// A machine that has just booted may still be running apt itself.
const WAIT_FOR_LOCK = ['-o', 'DPkg::Lock::Timeout=300'];

/**
 * Installs missing Linux packages as root with apt. Otherwise it names them and carries on, since they may be
 * installed out of sight or not be needed by the tests asked for.
 * @param {import('./system-requirements.js').Purpose} purpose
 */
export function ensureSystemPackages(purpose) {
  if (process.platform !== 'linux') return;
  const missing = missingPackages(purpose, surveyLinux());
  if (missing.length === 0) return;

  const hasApt = hasProgram('apt-get');
  if (hasApt && isRoot()) install(missing);
  else report(installAdvice(localNames(missing, librariesKnownToApt()), hasApt));
}

/** @returns {import('./system-requirements.js').Linux} */
function surveyLinux() {
  // Debian leaves /sbin off an ordinary user's PATH.
  const ldconfig = hasProgram('ldconfig') ? 'ldconfig' : '/sbin/ldconfig';
  return {
    libraries: parseLibraries(capture(ldconfig, ['-p']).stdout),
    fontFamilies: capture('fc-list', [':', 'family']).stdout.split(/[\n,]/).filter(Boolean),
    hasProgram,
  };
}

function librariesKnownToApt() {
  return capture('apt-cache', ['pkgnames', 'lib']).stdout.split('\n');
}

/** @param {readonly string[]} packages */
function install(packages) {
  report(`Installing system packages: ${packages.join(' ')}`);
  // One unreachable source fails the update, though the others may have all that is needed.
  const update = capture('apt-get', ['update']);
  if (!update.ok) report(update.stderr);
  const names = localNames(packages, librariesKnownToApt());
  run('apt-get', [...WAIT_FOR_LOCK, 'install', '-qq', '--yes', '--no-install-recommends', ...names], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
