// Measures the built command line, since vitest's modules would slow the search down.
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/shared/generator/options';
import { levelOf } from '../support/boards';
import { fewestBoxLines } from '../support/box-lines';
import { sokoban } from '../support/command-line';
import { folderWith } from '../support/packs';
import { percentile } from './measure';

const SEEDS = 11;

test.each(DIFFICULTIES)('a level of 9 x 8 with 3 boxes, %s', (difficulty) => {
  const file = join(folderWith(), 'level.sok');
  const options = ['--size', '9x8', '--boxes', '3', '--difficulty', difficulty];
  const seconds = [];
  const lines = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const started = performance.now();
    expect(sokoban(['generate', file, ...options, '--seed', String(seed)]).status).toBe(0);
    seconds.push((performance.now() - started) / 1000);
    lines.push(fewestBoxLines(levelOf(sokoban(['list', file, '--json']).json().levels[0].rows)));
  }
  const [median, worst] = [0.5, 1].map((share) => percentile(seconds, share).toFixed(2));
  console.log(
    `${difficulty}, ${SEEDS} seeds: median ${median} s, worst ${worst} s, with start-up; ` +
      `median ${percentile(lines, 0.5)} optimal box lines; load average ${loadavg()[0].toFixed(1)}`,
  );
  expect.soft(Number(worst)).toBeLessThan(2);
  if (difficulty !== 'easy') expect(percentile(lines, 0.5)).toBeGreaterThanOrEqual(10);
});
