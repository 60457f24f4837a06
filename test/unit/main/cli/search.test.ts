import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Position } from '../../../../src/shared/sokoban/position';
import { runSearch } from '../../../../src/shared/solver/requests';
import { solve } from '../../../../src/shared/solver/solve';
import { levelOf, rows } from '../../../support/boards';
import { AMPLE } from '../../../support/budgets';
import { COMMAND, sokoban } from '../../../support/command-line';
import { folderWith } from '../../../support/packs';

const RIGHT = '######|#@$-.#|######';
const LEFT = '#####|#.$@#|#####';
const LOST = '#######|#@-$--#|#----.#|#######';
const HOME = '#######|#-----#|#-@*--#|#-----#|#######';
const BROKEN = '#####|#@$$#|#####';
/** Takes the strategies several turns, so that its solution depends on their shares of the work. */
const TANGLE = '----#####|#####---#|#.-#-$$.#|#$$.-@#-##|#-.$#$-$-#|##...$.$-##|-#---$-.-.#|-##########';
/** Easy to solve, but with far too many orders of its 60 pushes for a proof of the fewest moves. */
const ORCHARD = `@${'-'.repeat(23)}|${`${'-$.-'.repeat(6)}|${'-'.repeat(24)}|`.repeat(10)}`
  .split('|')
  .filter(Boolean)
  .map((row) => `#${row}#`)
  .toSpliced(0, 0, '#'.repeat(26))
  .concat('#'.repeat(26))
  .join('|');

const packOf = (...pictures) => pictures.map((picture) => rows(picture).join('\n')).join('\n\n');
const linesOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
/** No answer depends on the machine's speed: every search here ends long before this. */
const NO_HURRY = ['--time', '600'];
const seconds = expect.any(Number);
const NOTHING = { lurd: null, moves: null, pushes: null, proved: false, seconds };

describe('solve', () => {
  test.each(['1', '3'])('with %s threads, each level gets its own answer, in order', (threads) => {
    const { status, stdout, stderr } = sokoban(
      ['solve', '-', '--json', '--threads', threads, ...NO_HURRY],
      packOf(RIGHT, LOST, BROKEN, LEFT),
    );
    expect(linesOf(stdout)).toEqual([
      { number: 1, status: 'solved', lurd: 'RR', moves: 2, pushes: 2, proved: false, seconds },
      { number: 2, status: 'unsolvable', ...NOTHING },
      { number: 3, status: 'unknown', ...NOTHING },
      { number: 4, status: 'solved', lurd: 'L', moves: 1, pushes: 1, proved: false, seconds },
    ]);
    expect(stderr).toContain('warning: level 3 cannot be played');
    expect(status).toBe(1);
  });

  test('it finds the same solution as the window: the first, polished', () => {
    const level = levelOf(TANGLE);
    const { solution } = runSearch(level, { task: 'solve', lurd: '', seconds: 600, goodEnough: null });
    expect(solution.length).toBeLessThan(solve(new Position(level), AMPLE).lurd.length);
    expect(sokoban(['solve', '-', '--json', ...NO_HURRY], packOf(TANGLE)).json().lurd).toBe(solution);
  });

  test.each(['1', '2'])('--optimal proves a level, with %s threads on it', (threads) => {
    const { status, json } = sokoban(
      ['solve', '-', '--json', '--optimal', 'moves', '--threads', threads, ...NO_HURRY],
      packOf(HOME),
    );
    expect(json()).toMatchObject({ status: 'solved', moves: 6, pushes: 2, proved: true });
    expect(status).toBe(0);
  });

  test('the table names a solution that is over MaxMoves', () => {
    const { stdout, stderr } = sokoban(
      ['solve', '-', '--optimal', 'pushes', ...NO_HURRY],
      `${packOf(RIGHT)}\nMaxMoves: 1`,
    );
    expect(stdout).toMatch(/^ +No\. +Status.*\n +1 +optimal +2 +2 +[\d.]+ +RR\n\nSolved 1 of 1 level\.\n$/);
    expect(stderr).toBe('warning: the solution of level 1 is over its MaxMoves of 1.\n');
  });

  test('--out onto the pack itself loses no level, and adds a solution once', () => {
    const file = join(folderWith({ 'pack.sok': packOf(RIGHT, LEFT) }), 'pack.sok');
    for (const _run of [1, 2])
      expect(sokoban(['solve', file, '--level', '2', '--out', file, ...NO_HURRY]).status).toBe(0);
    expect(sokoban(['list', file, '--json']).json().levels).toMatchObject([
      { solutions: [] },
      { solutions: ['L'] },
    ]);
  });

  // Windows has no signals to send to another process.
  test.skipIf(process.platform === 'win32')('Ctrl+C keeps the solutions found so far', async () => {
    const folder = folderWith({ 'pack.sok': packOf(RIGHT, ORCHARD, LEFT) });
    const args = ['solve', 'pack.sok', '--optimal', 'moves', ...NO_HURRY, '--out', 'out.sok', '--json'];
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd: folder });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
    const { levels } = sokoban(['list', join(folder, 'out.sok'), '--json']).json();
    expect(levels).toMatchObject([{ solutions: ['RR'] }, {}, { solutions: [] }]);
  });

  test('a thread that dies costs only its own level', () => {
    const cwd = folderWith({
      'pack.sok': packOf(RIGHT, LEFT),
      // Node runs a required script in every thread, and this one is fatal to the first worker.
      'fault.cjs': "if (require('node:worker_threads').threadId === 1) throw new Error('a fault');",
    });
    const args = ['--require', './fault.cjs', COMMAND, 'solve', 'pack.sok', '--json', ...NO_HURRY];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect(linesOf(stdout)).toMatchObject([{ status: 'unknown', ...NOTHING }, { lurd: 'L' }]);
    expect(stderr).toBe('warning: a search of level 1 ended early: a fault\n');
    expect(status).toBe(1);
  });

  test.each([
    [['--time', '0'], 'seconds above 0'],
    [['--threads', '1.5'], 'whole number'],
    [['--memory', '100'], 'whole number from 192'],
    [['--optimal', 'turns'], 'moves, pushes'],
    [['--level', '2'], 'level 2 cannot be played'],
    [['--out', 'out.xml'], '.sok'],
    [['--out', 'no such folder/out.sok'], 'could not write'],
  ])('%j is refused before any search', (args, cause) => {
    const { status, stdout, stderr } = sokoban(['solve', '-', ...args], packOf(RIGHT, BROKEN));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });
});

describe('optimize', () => {
  test('it shortens a solution and proves it', () => {
    const { status, json } = sokoban(
      ['optimize', '-', '--moves', 'rlrr', '--json', ...NO_HURRY],
      packOf(RIGHT),
    );
    expect(json()).toEqual({ lurd: 'RR', moves: 2, pushes: 2, proved: true, seconds });
    expect(status).toBe(0);
  });

  test('it tells the scores before and after', () => {
    const { stdout } = sokoban(
      ['optimize', '-', '--moves', 'udRdrruL', '--by', 'pushes', ...NO_HURRY],
      packOf(HOME),
    );
    expect(stdout).toContain('Before  8 moves, 2 pushes\nAfter   6 moves, 2 pushes\nProved  yes');
  });

  test("another level's solution is refused", () => {
    const args = ['optimize', '-', '--level', '2', '--moves', 'RR'];
    expect(sokoban(args, packOf(RIGHT, '#####|#@$.#|#####'))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'error: the moves are not a solution of level 2: move 2 is blocked\n',
    });
  });
});
