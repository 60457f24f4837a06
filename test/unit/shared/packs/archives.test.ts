import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { xmlLevel, xmlPack } from '../../../support/boards';
import { boardsOf, LEFT, lurdsOf, packOf, RIGHT, refusalOf, titlesOf } from '../../../support/packs';
import { inWords } from '../../../support/words';

const MANY = Array.from({ length: 900 }, (_, index) => `; ${index ** 3}\n${RIGHT}\n`).join('');
const zip = (files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), {
      level,
    }),
  );

test('opens gzip by its content, in one member or several', () => {
  const pack = packOf(Buffer.concat([gzipSync(`${RIGHT}\n\n`), gzipSync(LEFT)]), 'Set.xsb.gz');
  expect([pack.title, boardsOf(pack), pack.warnings]).toEqual(['Set', [RIGHT, LEFT], []]);
});

test('opens a zip of one pack as that pack', () => {
  const xml = xmlPack([xmlLevel('A', '#####|#@$.#|#####')], '', 'Inner');
  expect(packOf(zip({ 'a/': '', 'a/set.slc': xml }), 'levels.pack')).toMatchObject({
    title: 'Inner',
    warnings: [],
  });
});

test('opens a zip of several files as one pack, in natural order', () => {
  const pack = packOf(
    zip({
      'set/10.txt': `${LEFT}\n\n${LEFT}`,
      'set/2.xsb.gz': gzipSync(RIGHT),
      'set/2.sol': 'r',
      'set/readme.txt': 'Enjoy',
      '__MACOSX/set/._2.txt': 'junk',
    }),
    'Set.zip',
  );
  expect([pack.title, titlesOf(pack), lurdsOf(pack)]).toEqual([
    'Set',
    ['2', '10 1', '10 2'],
    [['R'], [], []],
  ]);
  expect(inWords(pack.warnings)).toEqual([expect.stringContaining('set/readme.txt: Left out')]);
});

test.each([
  ['gzip', gzipSync(MANY)],
  ['zip', zip({ 'many.txt': MANY })],
])('gives what a cut-off %s holds, with a warning', (_, bytes) => {
  const pack = packOf(bytes.subarray(0, bytes.length / 2));
  expect(pack.levels.length).toBeGreaterThan(200);
  expect(new Set(boardsOf(pack).slice(0, -1))).toEqual(new Set([RIGHT]));
  expect(inWords(pack.warnings[0])).toContain('cut off or damaged');
  expect(refusalOf(bytes.subarray(0, 20))).toContain('cut off, damaged or locked');
});

test.each([
  ['gzip', gzipSync(RIGHT, { level: 0 })],
  ['zip', zip({ 'a.txt': RIGHT }, 0)],
])('notices a changed byte in %s', (_, bytes) => {
  bytes.write('.$@', bytes.indexOf('@$.'));
  expect(inWords(packOf(bytes).warnings)).toEqual([expect.stringContaining('damaged')]);
});

test('refuses an archive without levels, and archives without end', () => {
  expect(refusalOf(zip({ 'readme.txt': 'Hello' }))).toContain('no file of levels');
  expect(refusalOf(gzipSync(gzipSync(gzipSync(gzipSync(RIGHT)))))).toContain('nested more than 3 deep');
});
