import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rows } from '../../../support/boards';
import { sokoban } from '../../../support/command-line';
import { folderWith, LEFT, RIGHT } from '../../../support/packs';

const PAIR = rows('#######|#-----#|#@$-.-#|#-$-.-#|#-----#|#######').join('\n');
const BEST = { lurd: 'RRlldRR', moves: 7, pushes: 4 };
const NO_HURRY = ['--time', '600'];
const seconds = expect.any(Number);

function expectRefusal({ status, stdout, stderr }, wanted, cause) {
  expect({ status, stdout }).toEqual({ status: wanted, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
}

describe('compare', () => {
  const compare = (...args) => sokoban(['compare', '-', ...args], PAIR);

  test('it gives the sections and the best of both', () => {
    const { status, json } = compare('--moves', 'ud2r2ld2r', '--with', 'RRlldRlrR', '--json');
    const side = (lurd, pushes) => ({ lurd, moves: lurd.length, pushes });
    expect(json()).toEqual({
      a: side('udRRlldRR', 4),
      b: side('RRlldRlrR', 4),
      sections: [
        { a: side('udR', 1), b: side('R', 1) },
        { a: side('RlldR', 2), b: side('RlldR', 2) },
        { a: side('R', 1), b: side('lrR', 1) },
      ],
      spliced: BEST,
    });
    expect(status).toBe(0);
  });

  test('the table says who gains what', () => {
    const file = join(folderWith({ 'b.txt': 'Solution:\r\nRRlldRlrR\r\n' }), 'b.txt');
    expect(compare('--moves', 'RurrdLulldRRlldRR', '--with-file', file).stdout).toMatchInlineSnapshot(`
      "Section  Pushes of A  Pushes of B     A    B  Gain
            1            1            1   1/1  1/1  the same moves
            2          2-4            2  11/3  1/1  B saves 10 moves, 2 pushes
            3            5            3   4/1  4/1  the same moves
            4            6            4   1/1  3/1  A saves 2 moves

      A        17 moves, 6 pushes
      B        9 moves, 4 pushes
      Spliced  7 moves, 4 pushes
      LURD     RRlldRR
      "
    `);
  });

  test.each([
    [['--moves', 'RR', '--with', 'L'], 1, '--moves are not a solution of level 1: it is not solved'],
    [['--moves', BEST.lurd, '--with', 'L'], 1, '--with are not a solution of level 1: move 1 is blocked'],
    [['--moves', BEST.lurd], 2, '--with or --with-file'],
    [['--moves', BEST.lurd, '--with', 'RR?'], 2, '--with: “?”'],
    [['--moves', '-', '--with', '-'], 2, 'standard input'],
  ])('%j is refused', (args, status, cause) => expectRefusal(compare(...args), status, cause));
});

describe('optimize', () => {
  const PACK = `${PAIR}\n\nSolution\nudRRlldRR\n\nSolution\nRRlldRlrlrR\n\n${LEFT}\n\n${RIGHT}\n\nSolution\nR\n`;
  const solutionsIn = (file) =>
    sokoban(['list', file, '--json'])
      .json()
      .levels.map((level) => level.solutions);

  test('a range changes alone, and proves nothing', () => {
    const args = [
      'optimize',
      '-',
      '--moves',
      'udRlrRlldRlrR',
      '--from',
      '2',
      '--to',
      '3',
      '--json',
      ...NO_HURRY,
    ];
    expect(sokoban(args, PAIR).json()).toEqual({
      lurd: 'udRRlldRlrR',
      moves: 11,
      pushes: 4,
      proved: false,
      seconds,
    });
  });

  test('a pack gets a line for each level with a solution, and keeps all that it had', () => {
    const file = join(folderWith({ 'pack.sok': PACK }), 'pack.sok');
    const { status, stdout, stderr } = sokoban([
      'optimize',
      file,
      '--out',
      file,
      '--json',
      '--threads',
      '2',
      ...NO_HURRY,
    ]);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { number: 1, ...BEST, proved: true, seconds },
      { number: 3, lurd: 'R', moves: 1, pushes: 1, proved: true, seconds },
    ]);
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: 'warning: 1 level without a solution skipped.\n',
    });
    expect(solutionsIn(file)).toEqual([['udRRlldRR', 'RRlldRlrlrR', BEST.lurd], [], ['R']]);
    expect(readFileSync(file, 'utf8')).toContain('Solution (optimizer)');
  });

  test('the table of a pack says what was saved', () => {
    const out = join(folderWith(), 'out.sok');
    expect(sokoban(['optimize', '-', '--level', '1', '--out', out, ...NO_HURRY], PACK).stdout).toMatch(
      /^ +No\. +Status.*\n +1 +optimal +7 +2 +4 +0 +[\d.]+ +RRlldRR\n\nImproved 1 of 1 level\.\n$/,
    );
  });

  test('levels without any solution are a no, and nothing is written', () => {
    const out = join(folderWith(), 'out.sok');
    expectRefusal(sokoban(['optimize', '-', '--level', '2', '--out', out], PACK), 1, 'no solution');
    expect(existsSync(out)).toBe(false);
  });

  test.each([
    [[], '--out'],
    [['--out', 'out.xml'], '.sok'],
    [['--moves', BEST.lurd, '--from', '0'], 'counted from 1'],
    [['--moves', BEST.lurd, '--from', '3', '--to', '2'], '--from 3 comes after --to 2'],
    [['--moves', BEST.lurd, '--to', '5'], 'has only 4 pushes'],
  ])('%j is refused', (args, cause) => expectRefusal(sokoban(['optimize', '-', ...args], PAIR), 2, cause));
});
