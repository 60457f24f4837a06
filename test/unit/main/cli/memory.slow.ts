import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { chessboard, rows } from '../../../support/boards';
import { COMMAND } from '../../../support/command-line';
import { folderWith } from '../../../support/packs';

/** The least that is allowed, so that it is full soon. */
const MEGABYTES = 192;

// Only Linux tells one process how large another has been.
test.runIf(process.platform === 'linux').for([1, 2])(
  'a search in %i threads fills its memory, goes on, and stays within it as the system counts',
  { timeout: 600_000 },
  async (threads) => {
    const cwd = folderWith({
      'pack.sok': rows(chessboard(12)).join('\n'),
      // Node runs a required script in every thread. A new one starts when another's memory is full.
      'tell.cjs': "require('node:fs').writeSync(2, require('node:worker_threads').threadId + '\\n');",
    });
    const solve = [
      'solve',
      'pack.sok',
      '--time',
      '3600',
      '--threads',
      `${threads}`,
      '--memory',
      `${MEGABYTES}`,
    ];
    const child = spawn(process.execPath, ['--require', './tell.cjs', COMMAND, ...solve], { cwd });
    onTestFinished(() => void child.kill('SIGKILL'));
    let lastThread = 0;
    for await (const line of createInterface(child.stderr)) {
      lastThread = Number(line);
      if (lastThread > threads) break;
    }
    expect(lastThread).toBeGreaterThan(threads);
    const [, peakKilobytes] = readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/);
    expect(peakKilobytes / 1024).toBeLessThan(threads * MEGABYTES);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
  },
);
