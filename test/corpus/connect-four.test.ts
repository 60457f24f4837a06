import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpusFile } from '../bench/measure';
import { folderWith } from '../support/packs';

/** Pascal Pons' test positions may not be passed on, so they are kept beside the corpus. */
const FOLDER = corpusFile('../connect-four');

const bench = (file: string) =>
  spawnSync(`npm run -s bench:connect-four -- "${file}"`, { shell: true, encoding: 'utf8' });

test.runIf(existsSync(FOLDER)).each([
  { set: 'end-easy', published: 51 },
  { set: 'middle-easy', published: 450 },
  { set: 'begin-easy', published: 3298 },
])('$set scores exactly, within 1.2 times $published positions', ({ set, published }) => {
  const file = join(FOLDER, `${set}.txt`);
  const expected = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const { status, stdout, stderr } = bench(file);
  expect(expected).toHaveLength(1000);
  expect([status, stdout.split('\n')]).toEqual([0, [...expected, '']]);
  expect(Number(/mean positions searched ([\d.]+)/.exec(stderr)[1])).toBeLessThanOrEqual(1.2 * published);
});

test('a file from Windows is read', () => {
  const folder = folderWith({ 'positions.txt': '\uFEFF4455\r\n\r\n44553 a note\r\n' });
  expect(bench(join(folder, 'positions.txt'))).toMatchObject({ status: 0, stdout: '4455 18\n44553 -18\n' });
});

test.each([
  ['positions.txt', /^Cannot read .*: line 2: move 7 cannot be made, because column 4 is full\.\n$/],
  ['missing.txt', /^Cannot read .*: there is no such file or folder\.\n$/],
])('%s is refused before anything is solved', (name, message) => {
  const { status, stdout, stderr } = bench(join(folderWith({ 'positions.txt': '4455\n4444444\n' }), name));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
