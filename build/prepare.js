import { ensureBundle } from './setup/bundle.js';
import { ensureDependencies } from './setup/dependencies.js';
import { exitOnSetupError } from './setup/report.js';

// npm runs this before it packs the app or installs it from git. Electron is fetched when a window needs it.
exitOnSetupError(async () => {
  ensureDependencies();
  ensureBundle();
});
