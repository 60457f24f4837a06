import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { identityOf, readRecordFile, recordPath } from '../../../../src/main/progress/record-files';
import { ProgressStore } from '../../../../src/main/progress/store';
import { buildScript } from '../../../support/build-script';
import { recordOf, scratchFolder } from '../../../support/progress';

const KILLS = 50;

test(`${KILLS} kills during writes each leave the old record or the new one`, {
  timeout: 120_000,
}, async () => {
  const [scratch, folder] = [scratchFolder(), scratchFolder()];
  const script = await buildScript(join(import.meta.dirname, 'endless-writer.ts'), scratch);
  // Large enough to take several writes to the disk.
  const records = ['r', 'rr'].map((moves) =>
    recordOf('#######|#@-$-.#|#######', moves, { note: moves.repeat(1_000_000) }),
  );
  writeFileSync(join(scratch, 'records.json'), JSON.stringify(records));
  const store = new ProgressStore(folder, {});
  await store.save(records[0]);

  const identity = identityOf(records[0].board);
  let killsDuringWrites = 0;
  for (let round = 0; killsDuringWrites < KILLS; round++) {
    const writer = spawn(process.execPath, [script, folder, join(scratch, 'records.json')], {
      stdio: 'inherit',
    });
    // Each round dies at another stage: creating, filling, syncing, renaming.
    let eventsLeft = 1 + (round % 11);
    const watcher = watch(folder, () => --eventsLeft === 0 && writer.kill('SIGKILL'));
    await once(writer, 'exit');
    watcher.close();
    expect(writer.killed).toBe(true);
    const file = await readRecordFile(recordPath(folder, identity), identity);
    expect(records.some((record) => isDeepStrictEqual(record, file.record))).toBe(true);
    if (readdirSync(folder).length > 1) killsDuringWrites++;
    await new ProgressStore(folder, {}).sweep();
    expect(readdirSync(folder).length).toBe(1);
    writeFileSync(recordPath(folder, identity), JSON.stringify(records[0]));
  }
});
