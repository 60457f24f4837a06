import { runInForeground } from './setup/foreground.js';
import { setUp } from './setup/index.js';
import { electronArguments, electronEnvironment, lacksDisplay } from './setup/launch.js';
import { projectRoot } from './setup/paths.js';
import { exitOnSetupError, report, SetupError } from './setup/report.js';
import { diagnoseSandbox } from './setup/sandbox.js';
import { isRoot } from './setup/shell.js';

exitOnSetupError(async () => {
  const electron = setUp('run');
  if (lacksDisplay(process.platform, process.env)) {
    throw new SetupError('No display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  const args = electronArguments(projectRoot, process.argv.slice(2), isRoot());
  const exitCode = await runInForeground(electron.executable, args, {
    // npm moves to the project's root, but a relative file name means the folder the user was in.
    cwd: process.env.INIT_CWD ?? process.cwd(),
    env: electronEnvironment(process.env),
  });
  const advice = exitCode === 0 ? undefined : diagnoseSandbox(electron.folder);
  if (advice) report(advice);
  process.exitCode = exitCode;
});
