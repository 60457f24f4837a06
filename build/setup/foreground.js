import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { SetupError } from './report.js';

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs a program on this terminal and passes on requests to stop.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {{ cwd: string, env: NodeJS.ProcessEnv }} options
 * @returns {Promise<number>} Its exit code or, as in a shell, 128 plus the signal that ended it.
 */
export function runInForeground(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: 'inherit' });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    // A terminal sends Ctrl+C to the child too, and a second one would cut its clean exit short.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);

  /** @type {Promise<number>} */
  const exitCode = new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Could not start ${program}: ${error.message}`)));
    child.on('exit', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
  });
  return exitCode.finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  });
}
