import { join } from 'node:path';
import { runInForeground } from './setup/foreground.js';
import { setUp } from './setup/index.js';
import { electronEnvironment } from './setup/launch.js';
import { projectRoot } from './setup/paths.js';
import { exitOnSetupError } from './setup/report.js';

exitOnSetupError(async () => {
  const electron = setUp('test');
  const vitest = join(projectRoot, 'node_modules', 'vitest', 'vitest.mjs');
  process.exitCode = await runInForeground(process.execPath, [vitest, 'run', ...process.argv.slice(2)], {
    cwd: projectRoot,
    env: { ...electronEnvironment(process.env), SOKOBAN_ELECTRON: electron.executable },
  });
});
