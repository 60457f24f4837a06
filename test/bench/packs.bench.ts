import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { expect, test } from 'vitest';
import { BUNDLED_PACKS } from '../../src/shared/packs/bundled-packs';
import { makeSok } from '../../src/shared/packs/text/make-sok';
import { makeXml } from '../../src/shared/packs/xml/make-xml';
import { sokoban } from '../support/command-line';
import { packOf } from '../support/packs';
import { corpusFile, hasCorpus, percentile } from './measure';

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

test('XML reads in no more than twice the time of SOK', () => {
  const bundled = BUNDLED_PACKS.map(({ file }) => packOf(readFileSync(`levels/${file}`)));
  const source = hasCorpus ? [packOf(readFileSync(corpusFile('all-plain-text.slc')))] : bundled;
  const some = source.flatMap(({ levels }) => levels).filter(({ problem }) => !problem);
  const levels = Array.from({ length: 40_000 }, (_, index) => ({
    ...some[index % some.length],
    solutions: [],
  }));
  const files = [makeSok, makeXml].map((make) => Buffer.from(make({ ...source[0], levels })));
  // By turns and in processor time, so that other work on the machine falls on both alike.
  const runs = Array.from({ length: 7 }, () =>
    files.map((bytes) => {
      const start = process.cpuUsage();
      expect(packOf(bytes).levels.length).toBe(levels.length);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1e6;
    }),
  );
  const [sok, xml] = [0, 1].map((format) =>
    percentile(
      runs.map((run) => run[format]),
      0.5,
    ),
  );
  console.log(
    `40,000 levels: SOK ${sok.toFixed(2)} s, XML ${xml.toFixed(2)} s, ${(xml / sok).toFixed(2)} times as long`,
  );
  expect(xml / sok).toBeLessThanOrEqual(2);
});
