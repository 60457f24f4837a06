import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { marksOfPack } from '../../../../src/main/progress/pack-progress';
import { identityOf, recordPath } from '../../../../src/main/progress/record-files';
import { ProgressStore } from '../../../../src/main/progress/store';
import { rows } from '../../../support/boards';
import { linesOf, recordOf, scratchFolder } from '../../../support/progress';

const CORRIDOR = '#######|#@-$-.#|#######';
const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const played = recordOf(CORRIDOR, 'rr');

function makeStore(folder = join(scratchFolder(), 'progress')) {
  const heard: string[] = [];
  const hear = (event: string) => () => heard.push(event);
  const store = new ProgressStore(folder, {
    damaged: hear('damaged'),
    unreadable: hear('unreadable'),
    newer: hear('newer'),
    merged: hear('merged'),
    failing: hear('failing'),
    recovered: hear('recovered'),
  });
  return { store, heard, folder, path: recordPath(folder, identityOf(played.board)) };
}

describe('the store', () => {
  test('makes its folder, and gives back what was saved', async () => {
    const { store, folder } = makeStore();
    expect(await store.load(played.board)).toBeNull();
    await store.save(played);
    expect(await makeStore(folder).store.load(played.board)).toEqual(played);
  });

  test.each([
    ['cut off', JSON.stringify(played).slice(0, 60)],
    ['empty', ''],
    ["another level's", JSON.stringify(recordOf(ROOM, 'r'))],
  ])('sets aside a record that is %s, and keeps the others', async (_what, content) => {
    const { store, heard, folder, path } = makeStore();
    const other = recordOf(ROOM, 'd');
    await store.save(other);
    writeFileSync(path, content);
    expect([await store.load(played.board), heard]).toEqual([null, ['damaged']]);
    const aside = readdirSync(folder).find((name) => name.includes('damaged'));
    expect(readFileSync(join(folder, aside), 'utf8')).toBe(content);
    expect(await store.load(other.board)).toEqual(other);
  });

  test('never writes over a record from a newer version', async () => {
    const { store, heard, folder, path } = makeStore();
    mkdirSync(folder);
    writeFileSync(path, '{"version":99}');
    expect(await store.load(played.board)).toBeNull();
    await store.save(played);
    expect(await store.absorb(played)).toBeNull();
    expect([readFileSync(path, 'utf8'), heard]).toEqual(['{"version":99}', ['newer']]);
  });

  test('leaves a newer record alone that arrives while its level is open', async () => {
    const { store, heard, path } = makeStore();
    await store.load(played.board);
    await store.save(recordOf(CORRIDOR, 'r'));
    writeFileSync(path, '{"version":99}');
    await store.save(played);
    await store.flush();
    expect([readFileSync(path, 'utf8'), heard]).toEqual(['{"version":99}', ['newer']]);
  });

  test('reports a disk that cannot be written once, holds the work, and saves it when it can', async () => {
    const { store, heard, folder } = makeStore();
    writeFileSync(folder, 'A file where the folder should be stops root too.');
    await store.save(recordOf(CORRIDOR, 'r'));
    await store.save(played);
    expect([await store.load(played.board), heard]).toEqual([played, ['failing']]);
    rmSync(folder);
    await store.flush();
    expect([await makeStore(folder).store.load(played.board), heard]).toEqual([
      played,
      ['failing', 'recovered'],
    ]);
  });

  test('adds to a record that could not be read, once it can', async () => {
    const { store, heard, folder, path } = makeStore();
    const earlier = recordOf(CORRIDOR, 'rrr');
    mkdirSync(path, { recursive: true });
    expect([await store.load(played.board), heard]).toEqual([null, ['unreadable']]);
    await store.save(recordOf(CORRIDOR, 'rl'));
    rmSync(path, { recursive: true });
    writeFileSync(path, JSON.stringify(earlier));
    await store.flush();
    const merged = await makeStore(folder).store.load(played.board);
    expect([linesOf(merged.history).length, merged.solutions]).toEqual([2, earlier.solutions]);
  });
});

describe('a record that others write too', () => {
  const [short, long] = [recordOf(CORRIDOR, 'rrr'), recordOf(CORRIDOR, 'rlrrr')];
  const lengthsIn = (path: string) =>
    JSON.parse(readFileSync(path, 'utf8'))
      .solutions.map(({ lurd }) => lurd.length)
      .sort();

  test('is merged when its folder comes back', async () => {
    const { store, folder, path } = makeStore();
    await makeStore(folder).store.save(short);
    renameSync(folder, `${folder}-away`);
    writeFileSync(folder, '');
    await store.load(played.board);
    await store.save(recordOf(CORRIDOR, 'rl'));
    rmSync(folder);
    renameSync(`${folder}-away`, folder);
    await store.flush();
    expect([lengthsIn(path), linesOf(JSON.parse(readFileSync(path, 'utf8')).history).length]).toEqual([
      [3],
      2,
    ]);
  });

  test('is merged when it is replaced while its level is open, and stays so through later saves', async () => {
    const { store, heard, path } = makeStore();
    await store.load(played.board);
    await store.save(short);
    writeFileSync(path, JSON.stringify(long));
    await store.flush();
    expect([lengthsIn(path), heard]).toEqual([[3, 5], ['merged']]);
    await store.save({ ...short, note: 'From a window that has not heard yet' });
    expect(lengthsIn(path)).toEqual([3, 5]);
  });

  test('does not get a deleted solution back from an older copy, even after a restart', async () => {
    const { store, folder, path } = makeStore();
    await store.load(played.board);
    await store.save(short);
    await store.save({ ...short, solutions: [] });
    writeFileSync(
      path.replace('.json', ' (1).json'),
      JSON.stringify({ ...long, solutions: [...short.solutions, ...long.solutions] }),
    );
    await makeStore(folder).store.flush();
    expect(lengthsIn(path)).toEqual([5]);
  });

  test.each([
    ['Dropbox', " (Laptop's conflicted copy 2026-01-02).json"],
    ['Syncthing', '.sync-conflict-20260102-030405-ABCDEFG.json'],
    ['OneDrive', '-LAPTOP.json'],
    ['iCloud', ' 2.json'],
    ['rclone', '.json.conflict1'],
  ])('takes in a conflict copy of %s, and only then deletes it', async (_tool, ending) => {
    const { store, folder, path } = makeStore();
    await store.save(short);
    writeFileSync(path.replace('.json', ending), JSON.stringify(long));
    const later = makeStore(folder).store;
    await later.flush();
    expect((await later.load(short.board)).solutions).toHaveLength(2);
    expect([lengthsIn(path), readdirSync(folder).length]).toEqual([[3, 5], 1]);
  });

  test('keeps a conflict copy that is not whole, or whose merge cannot be written', async () => {
    const { store, folder, path } = makeStore();
    const [partial, whole] = [' (1).json', ' (2).json'].map((ending) => path.replace('.json', ending));
    mkdirSync(path, { recursive: true });
    writeFileSync(partial, JSON.stringify(long).slice(0, 50));
    writeFileSync(whole, JSON.stringify(short));
    await store.flush();
    expect(readdirSync(folder)).toHaveLength(3);
    rmSync(path, { recursive: true });
    writeFileSync(partial, JSON.stringify(long));
    await store.flush();
    expect([lengthsIn(path), readdirSync(folder).length]).toEqual([[3, 5], 1]);
  });

  test('is merged when it was replaced just after its level was left', async () => {
    const { store, path } = makeStore();
    await store.save(short);
    await store.load(recordOf(ROOM, '').board);
    writeFileSync(path, JSON.stringify(long));
    expect([(await store.load(short.board)).solutions.length, lengthsIn(path)]).toEqual([2, [3, 5]]);
  });

  test('gains a dated copy in the sweep, which deletes only what a kill has cut off', async () => {
    const { store, folder, path } = makeStore();
    await store.save(short);
    for (const ending of ['.1804289383', '.conflict1']) writeFileSync(path + ending, '{');
    writeFileSync(`${path}.20260102`, JSON.stringify(long));
    await store.sweep();
    expect(readdirSync(folder).map((name) => name.slice(64))).toEqual(['.json', '.json.conflict1']);
    expect(lengthsIn(path)).toEqual([3, 5]);
  });
});

test('marks follow the records, whatever becomes of their cache', async () => {
  const { store, folder } = makeStore();
  const levels = [CORRIDOR, ROOM, '#######|#.-$-@#|#######', '###'].map((picture) => ({
    board: rows(picture),
  }));
  await store.save(played);
  expect(await marksOfPack(join(folder, '..'), levels)).toMatchObject({
    marks: [
      [1, { best: null, isStarted: true }],
      [3, { best: null, isStarted: true }],
    ],
    twins: [[1, 3]],
  });
  await store.save(recordOf(CORRIDOR, 'rrr'));
  const solved = await marksOfPack(join(folder, '..'), levels);
  expect(solved.marks[0]).toMatchObject([1, { best: { moves: 3, pushes: 2, help: null }, isStarted: false }]);
  writeFileSync(join(folder, '../index/marks.cache'), '{"broken');
  expect(await marksOfPack(join(folder, '..'), levels)).toEqual(solved);
});
