import { dirname } from 'node:path';
import { runInForeground } from './foreground.js';
import { electronEnvironment, lacksDisplay } from './launch.js';
import { report, SetupError } from './report.js';
import { diagnoseSandbox } from './sandbox.js';

export function requireDisplay() {
  if (lacksDisplay(process.platform, process.env)) {
    throw new SetupError('No display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
}

/**
 * @param {string} executable
 * @param {readonly string[]} args
 * @param {string} cwd The folder that a relative file name means.
 * @returns {Promise<number>} The exit code.
 */
export async function runWindow(executable, args, cwd) {
  const exitCode = await runInForeground(executable, args, { cwd, env: electronEnvironment(process.env) });
  const advice = exitCode === 0 ? undefined : diagnoseSandbox(dirname(executable));
  if (advice) report(advice);
  return exitCode;
}
