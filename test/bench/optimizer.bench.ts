// Measures the built command line, since vitest's modules would slow the searches down.
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sokoban } from '../support/command-line';
import { roomBesideHall } from '../support/halls';
import { folderWith } from '../support/packs';

const maps = process.env.CAVEPACKER_MAPS;
/** The solver gets every level with this set, and a sample without. */
const STRIDE = process.env.SOKOBAN_FULL_BENCH ? 1 : 7;
/** Of Sasquatch II to IX, the sets that are kept out of any tuning. */
const SET_ASIDE = [4, 7, 9];
const TUNED_ON = [2, 3, 5, 6, 8];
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

test('a proof by pushes beside an empty hall', { timeout: 120_000 }, () => {
  const [small, huge] = [8, 240].map((side) =>
    sokoban(
      ['solve', '-', '--optimal', 'pushes', '--threads', '1', '--time', '50', '--json'],
      roomBesideHall(side).join('\n'),
    ).json(),
  );
  console.log(`Beside 8 x 8 squares ${small.seconds} s, beside 240 x 240 ${huge.seconds} s; ${load()}`);
  expect([small.proved, huge.proved, huge.pushes]).toEqual([true, true, small.pushes]);
  expect(huge.seconds).toBeLessThan(small.seconds * 2 + 0.5);
});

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

  test.each([
    ['tuned on', TUNED_ON],
    ['set aside', SET_ASIDE],
  ])('the sets of Sasquatch that were %s: polished, and every fifth optimised for 10 s', (name, sets) => {
    const { folder, levels } = setOf(...sets.map((set) => `sasquatch0${set}_`));
    const runs = levels
      .filter((_, index) => index % STRIDE === 0)
      .flatMap(({ number, solutions }) => {
        const level = [folder, '--level', String(number), '--json'];
        const first = sokoban(['solve', ...level, '--threads', '1']).json();
        return first.lurd ? { level, first, published: scoreOf(solutions[0]) } : [];
      });
    expect(runs).not.toHaveLength(0);
    const polished = runs.map(({ first, published }) => first.moves / published.moves);
    console.log(`Polished, ${runs.length} levels ${name}: ${mean(polished)} times the published; ${load()}`);
    expect.soft(Number(mean(polished))).toBeLessThanOrEqual(1.3);
    for (const by of ['moves', 'pushes']) {
      const after = runs
        .filter((_, index) => index % 5 === 0)
        .map(({ level, first, published }) => {
          const result = sokoban(['optimize', ...level, '--by', by, '--moves-file', '-'], first.lurd).json();
          return result[by] / published[by];
        });
      const worst = Math.max(...after).toFixed(2);
      console.log(`By ${by}, ${after.length} levels: ${mean(after)}, at worst ${worst}; ${load()}`);
      expect.soft(Number(mean(after))).toBeLessThanOrEqual(by === 'moves' ? 1 : 1.1);
    }
  });
});
