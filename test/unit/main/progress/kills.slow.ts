import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { identityOf, readRecordFile } from '../../../../src/main/progress/record-files';
import { ProgressStore } from '../../../../src/main/progress/store';
import { recordOf, scratchFolder } from '../../../support/progress';

const KILLS = 50;

test(`${KILLS} kills during writes each leave the old record or the new one`, {
  timeout: 120_000,
}, async () => {
  const [scratch, folder] = [scratchFolder(), scratchFolder()];
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    define: { __filename: '"writer"' },
    build: {
      ssr: join(import.meta.dirname, 'endless-writer.ts'),
      outDir: scratch,
      rollupOptions: { output: { entryFileNames: 'writer.mjs' } },
    },
  });
  // Large enough to take several writes to the disk.
  const records = ['r', 'rr'].map((moves) =>
    recordOf('#######|#@-$-.#|#######', moves, { note: moves.repeat(1_000_000) }),
  );
  writeFileSync(join(scratch, 'records.json'), JSON.stringify(records));
  const store = new ProgressStore(folder, {});
  await store.save(records[0]);

  let killsDuringWrites = 0;
  for (let round = 0; killsDuringWrites < KILLS; round++) {
    const writer = spawn(
      process.execPath,
      [join(scratch, 'writer.mjs'), folder, join(scratch, 'records.json')],
      { stdio: 'inherit' },
    );
    // Each round dies at another stage: creating, filling, syncing, renaming.
    let eventsLeft = 1 + (round % 11);
    const watcher = watch(folder, () => --eventsLeft === 0 && writer.kill('SIGKILL'));
    await once(writer, 'exit');
    watcher.close();
    expect(writer.killed).toBe(true);
    const file = await readRecordFile(folder, identityOf(records[0].board));
    expect(records.some((record) => JSON.stringify(record) === JSON.stringify(file.record))).toBe(true);
    if (readdirSync(folder).length > 1) killsDuringWrites++;
    await store.sweep();
    expect(readdirSync(folder).length).toBe(1);
  }
});
