// Measures the built command line, since vitest's modules would slow the searches down.
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sokoban } from '../support/command-line';
import { folderWith } from '../support/packs';

const maps = process.env.CAVEPACKER_MAPS;
/** The optimiser gets every level with this set, and a sample without. */
const STRIDE = process.env.SOKOBAN_FULL_BENCH ? 1 : 15;
const TWO_HOURS = 7_200_000;

/** A folder of the levels whose files start with one of the prefixes, and their published solutions. */
function setOf(...prefixes) {
  const names = readdirSync(maps).filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, readFileSync(join(maps, name))])));
  return { folder, levels: sokoban(['list', folder, '--json']).json().levels };
}

const scoreOf = (lurd) => ({ moves: lurd.length, pushes: lurd.replace(/[a-z]/g, '').length });
const mean = (values) => (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2);
const load = () => `load average ${loadavg()[0].toFixed(1)}`;

describe.skipIf(!maps)('with the levels of .ci/with-cavepacker', { timeout: TWO_HOURS }, () => {
  test.each(['moves', 'pushes'])('Microban proved by %s, 10 s a level', (by) => {
    const { folder, levels } = setOf('microban01_');
    const { stdout } = sokoban(['solve', folder, '--optimal', by, '--json']);
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const proved = answers.filter((answer) => answer.proved);
    const unproved = answers.filter((answer) => !answer.proved).map(({ number }) => number);
    const median = answers.map(({ seconds }) => seconds).sort((a, b) => a - b)[answers.length >> 1];
    console.log(
      `By ${by}: ${proved.length} of ${levels.length} proved, median ${median} s, not ${unproved.join(', ')}; ${load()}`,
    );
    for (const answer of proved)
      expect(answer[by]).toBeLessThanOrEqual(scoreOf(levels[answer.number - 1].solutions[0])[by]);
    expect(proved.length).toBeGreaterThanOrEqual(140);
  });

  test("the solver's solutions of XSokoban and Sasquatch, optimised for 10 s", () => {
    const { folder, levels } = setOf('xsokoban', 'sasquatch01_');
    const runs = levels
      .filter((_, index) => index % STRIDE === 0)
      .flatMap(({ number, solutions }) => {
        const level = [folder, '--level', String(number), '--json'];
        const before = sokoban(['solve', ...level]).json();
        return before.lurd ? { level, before, published: scoreOf(solutions[0]) } : [];
      });
    expect(runs).not.toHaveLength(0);
    for (const by of ['moves', 'pushes']) {
      const before = runs.map((run) => run.before[by] / run.published[by]);
      const after = runs.map(({ level, before, published }) => {
        const result = sokoban(['optimize', ...level, '--by', by, '--moves-file', '-'], before.lurd).json();
        return result[by] / published[by];
      });
      const worst = Math.max(...after).toFixed(2);
      console.log(
        `By ${by}, ${runs.length} levels: from ${mean(before)} to ${mean(after)} times the published, at worst ${worst}; ${load()}`,
      );
      expect.soft(Number(mean(after))).toBeLessThanOrEqual(1.1);
    }
  });
});
