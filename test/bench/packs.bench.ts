import { loadavg } from 'node:os';
import { expect, test } from 'vitest';
import { BUNDLED_PACKS } from '../../src/shared/sokoban/bundled-packs';
import { sokoban } from '../support/command-line';

test.each(BUNDLED_PACKS)('the solver solves each level of $title within 60 s', ({ file, title }) => {
  const { status, stdout } = sokoban(['solve', `levels/${file}`, '--time', '60', '--json']);
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const unsolved = answers.filter((answer) => answer.status !== 'solved').map(({ number }) => number);
  console.log(
    `${title}: ${answers.length - unsolved.length} of ${answers.length} solved, ` +
      `the slowest in ${Math.max(...answers.map(({ seconds }) => seconds))} s; load average ${loadavg()[0].toFixed(1)}`,
  );
  expect([status, unsolved]).toEqual([0, []]);
});
