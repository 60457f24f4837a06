import { win32 } from 'node:path';
import { run } from './shell.js';

/**
 * On Windows `npm` is a batch file, which cannot be spawned without a shell, so Node runs npm's script.
 * @param {NodeJS.Platform} platform
 * @param {string} node The Node executable.
 * @param {string | undefined} launcher `npm_execpath`, which other package managers set too.
 * @returns {[program: string, ...args: string[]]}
 */
export function npmCommand(platform, node, launcher) {
  if (launcher?.endsWith('npm-cli.js')) return [node, launcher];
  if (platform === 'win32') return [node, win32.join(node, '../node_modules/npm/bin/npm-cli.js')];
  return ['npm'];
}

/**
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} [extraEnv]
 */
export function runNpm(args, extraEnv) {
  const [program, ...leading] = npmCommand(process.platform, process.execPath, process.env.npm_execpath);
  run(program, [...leading, ...args], extraEnv);
}
