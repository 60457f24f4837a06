import { setUp } from './setup/index.js';
import { electronArguments } from './setup/launch.js';
import { projectRoot } from './setup/paths.js';
import { exitOnSetupError } from './setup/report.js';
import { isRoot } from './setup/shell.js';
import { requireDisplay, runWindow } from './setup/window.js';

exitOnSetupError(async () => {
  const { executable } = setUp('run');
  requireDisplay();
  const args = electronArguments(projectRoot, process.argv.slice(2), isRoot());
  // npm moves to the project's root, but a relative file name means the folder the user was in.
  process.exitCode = await runWindow(executable, args, process.env.INIT_CWD ?? process.cwd());
});
