import { ensureBundle } from './bundle.js';
import { ensureDependencies } from './dependencies.js';
import { ensureElectron } from './electron.js';
import { ensureSystemPackages } from './system-packages.js';

/**
 * Installs and builds whatever is missing. Progress goes to stderr; a failure throws `SetupError`.
 * @param {import('./system-requirements.js').Purpose} purpose `test` adds the virtual display and its tools.
 * @returns {import('./electron.js').Electron}
 */
export function setUp(purpose) {
  ensureDependencies();
  ensureSystemPackages(purpose);
  const electron = ensureElectron();
  ensureBundle();
  return electron;
}
