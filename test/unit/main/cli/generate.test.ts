import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateLevel } from '../../../../src/shared/generator/generate';
import { sokoban } from '../../../support/command-line';
import { folderWith, packOf } from '../../../support/packs';

const SMALL = ['--boxes', '2', '--size', '8x7', '--difficulty', 'easy'];

test('writes the levels of the seeds in turn, with their solutions, and the same file each time', () => {
  const folder = folderWith();
  const [first, second] = ['a.sok', 'b.sok'].map((name) => {
    const file = join(folder, name);
    const run = sokoban(['generate', file, ...SMALL, '--count', '2', '--seed', '7', '--json']);
    expect([run.status, run.stderr, run.json()]).toEqual([0, '', { file, levels: 2 }]);
    return readFileSync(file, 'utf8');
  });
  expect(second).toBe(first);
  const { board, lurd } = generateLevel({ width: 8, height: 7, boxes: 2, difficulty: 'easy', seed: 8 }).value;
  expect(packOf(first).levels).toMatchObject([
    { title: 'Seed 7' },
    { title: 'Seed 8', board, solutions: [{ lurd }] },
  ]);
});

test('writes XML without a warning, and goes on from the last seed to the first', () => {
  const file = join(folderWith(), 'new.xml');
  const run = sokoban(['generate', file, ...SMALL, '--count', '2', '--seed', '4294967295']);
  expect([run.stdout, run.stderr]).toEqual([`Wrote 2 levels to ${file}.\n`, '']);
  expect(packOf(readFileSync(file)).levels.map(({ title }) => title)).toEqual(['Seed 4294967295', 'Seed 0']);
});

test.each([
  ['new.xml', '--size 9', 'It takes a width and a height, such as 9x8.'],
  ['new.xml', '--size 300x8', 'the width has to be a whole number from 5 to 24'],
  ['new.xml', '--boxes 9', 'a level of 9 x 8 has room for 8 boxes at most'],
  ['new.xml', '--count 0', 'the count has to be from 1 to 10,000'],
  ['new.xml', '--seed 1.5', 'It takes a whole number.'],
  ['new.xml', '--difficulty evil', 'easy, medium, hard'],
  ['new.xml', '--size 5x5 --boxes 1 --count 999 --difficulty easy', 'ask for fewer, or for a larger size'],
  ['new.png', '--count 9999', 'its name has to end in one of'],
  ['missing/new.xml', '--count 9999', 'could not write'],
])('refuses %s %s in one line, and writes nothing', (name, args, cause) => {
  const folder = folderWith();
  const { status, stderr } = sokoban(['generate', join(folder, name), ...args.split(' ')]);
  expect([status, stderr.trim().split('\n'), readdirSync(folder)]).toEqual([
    2,
    [expect.stringContaining(cause)],
    [],
  ]);
});
