import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { projectRoot } from './paths.js';
import { SetupError } from './report.js';

const STDERR = 2;

export function isRoot() {
  return process.getuid?.() === 0;
}

/** @param {string} name A Linux program. */
export function hasProgram(name) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/**
 * Runs a program in the project's root, showing its output on stderr, and throws if it fails.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} [extraEnv]
 */
export function run(program, args, extraEnv = {}) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd: projectRoot,
    env: { ...process.env, ...extraEnv },
    stdio: ['ignore', STDERR, STDERR],
  });
  if (status === 0) return;
  const reason = error?.message ?? signal ?? `exit code ${status}`;
  throw new SetupError(`"${[program, ...args].join(' ')}" failed (${reason}).`);
}

/**
 * Runs a program silently. One that is not installed counts as having failed.
 * @param {string} program
 * @param {readonly string[]} args
 * @returns {{ ok: boolean, stdout: string, stderr: string }}
 */
export function capture(program, args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return { ok: status === 0, stdout: stdout ?? '', stderr: error?.message ?? stderr };
}
