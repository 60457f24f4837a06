import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Festival shares its time out in whole seconds and fails if a share is 0, so it gets its usual time and is stopped. */
const USUAL_SECONDS = 600;

/** The moves that the Festival program at `path` finds on one core, or null. */
export function runFestival(path: string, board: readonly string[], seconds: number) {
  const folder = mkdtempSync(join(tmpdir(), 'festival-'));
  try {
    writeFileSync(join(folder, 'level.sok'), `${board.map((row) => row.trimEnd()).join('\n')}\n\n`);
    const options = [
      '-time',
      String(Math.max(USUAL_SECONDS, Math.ceil(seconds))),
      '-cores',
      '1',
      '-out_file',
      'solution.sok',
    ];
    const timeout = Math.ceil(seconds * 1000);
    const { error, signal } = spawnSync(resolve(path), ['level.sok', ...options], {
      cwd: folder,
      stdio: 'ignore',
      timeout,
    });
    if (error && !signal) throw new Error(`Cannot run ${path}: ${error.message}`);
    const output = join(folder, 'solution.sok');
    return existsSync(output)
      ? (readFileSync(output, 'utf8')
          .match(/^[lurd]+(?=\r?$)/gim)
          ?.join('') ?? null)
      : null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
