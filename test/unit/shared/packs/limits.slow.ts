import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { textOf } from '../../../../src/shared/messages/text';
import { parsePastedBoards } from '../../../../src/shared/packs/pasted-boards';
import { xmlLevel, xmlPack } from '../../../support/boards';
import { lurdsOf, packOf, problemsOf, RIGHT, refusalOf } from '../../../support/packs';

const ROOM = '######\n# @$.#\n######';
const room = (width: number, height: number) =>
  ['#'.repeat(width), '#@$.#', ...Array(height - 2).fill('#####')].join('\n');
const nested = (depth: number, text: string) => `${'('.repeat(depth)}${text}${')'.repeat(depth)}`;

test('a board can be 256 x 256, and no larger', () => {
  const boards = [room(256, 256), room(257, 3), room(5, 257), '99999999999999#|#@$.#|5#', '999(999(999(#)))'];
  const refusal = expect.stringMatching(/too large.*256 x 256/);
  expect(problemsOf(packOf(boards.join('\n\n')))).toEqual([null, refusal, refusal, refusal, refusal]);
  expect(problemsOf(packOf(xmlPack([xmlLevel('A', room(257, 3).replaceAll('\n', '|'))])))).toEqual([refusal]);
});

test('a file can have 150,000 levels, and no more', () => {
  const text = `${RIGHT}\n\n`.repeat(150_000);
  expect(packOf(text).levels).toHaveLength(150_000);
  expect(refusalOf(text + RIGHT)).toBe('it has more than 150,000 levels, which is the limit');
  expect(refusalOf(xmlPack(Array(150_001).fill('<Level/>')))).toContain('150,000 levels');
  expect(parsePastedBoards(text + RIGHT)?.levels).toMatchObject([
    { problem: { code: 'tooManyLevels', limit: 150_000 } },
  ]);
});

test('a file cannot unpack to more than 32 MB', () => {
  const half = Buffer.alloc(17 << 20, 'x');
  const refusal = 'it is larger than 32 MB when unpacked, which is the limit';
  const member = gzipSync(half);
  expect(refusalOf(Buffer.concat(Array(100).fill(member)))).toBe(refusal);
  expect(refusalOf(zipSync({ 'a.gz': member, 'b.txt': half }, { level: 1 }))).toBe(refusal);
  expect(refusalOf('250(250#|)\n\n'.repeat(600))).toBe(refusal);
  expect(refusalOf(RIGHT + '\n\nSolution\n2000000u'.repeat(17))).toBe(refusal);
});

test('a record can have 2,000,000 moves, and no more', () => {
  const pack = packOf(`${ROOM}\n\nSolution\n999999(lr)Rl\n\nSolution\n1000000(lr)R`);
  expect(lurdsOf(pack)[0]?.map(({ length }) => length)).toEqual([2_000_000]);
  expect(pack.warnings.map(textOf)).toEqual([
    expect.stringContaining('more than 2,000,000 moves, which is the limit'),
  ]);
});

test('repeat groups can be nested 32 deep, and no deeper', () => {
  const records = packOf(`${RIGHT}\n\n${nested(32, 'R')}\n\n${nested(33, 'R')}`);
  expect([lurdsOf(records), records.warnings.map(textOf)]).toEqual([
    [['R']],
    [expect.stringContaining('32 deep')],
  ]);
  const boards = [32, 33].map((depth) => `${nested(depth, '5#')}|#@$.#|5#`);
  expect(problemsOf(packOf(boards.join('\n\n')))).toEqual([null, expect.stringContaining('32 deep')]);
});

test('warnings are bounded in number', () => {
  const { warnings } = packOf(RIGHT + '\n\nSolution\nl'.repeat(1000));
  expect([warnings.length, warnings.at(-1)]).toEqual([201, { code: 'moreWarnings', warnings: 800 }]);
});

// Read in quadratic time, a line of this length would outlast the test's timeout.
test.each([
  ' ',
  '#',
  '1',
  '(',
  '> ',
  ';',
  '\r',
  'a:',
  '&a',
  '<a ',
  '"',
  '<!--',
  '\\n',
  '[code=',
  '1/',
  '"#',
  '【',
  'Solution: 1',
  'comment ',
  '：',
])('a very long line of %j leaves the level before it whole', (unit) => {
  const line = `${unit.repeat(300_000 / unit.length)}x`;
  const xml = xmlPack([xmlLevel('A', '#####|#@$.#|#####'), xmlLevel(line, line)], '', 'T');
  for (const pack of [packOf(`${RIGHT}\n\n${line}\nTitle: ${line}`), packOf(xml)])
    expect(pack.levels[0]?.board.join('\n')).toBe(RIGHT);
});
