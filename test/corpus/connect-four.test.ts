import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpusFile } from '../bench/measure';
import { bench } from '../support/connect-four-script';

/** Pascal Pons' test positions may not be passed on, so they are kept beside the corpus. */
const FOLDER = corpusFile('../connect-four');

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
