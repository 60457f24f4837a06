import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import '../../../../src/renderer/play/splicing/finder';
import { solutionOf } from '../../../../src/shared/sokoban/scores';
import { sessionOn } from '../../../support/session';
import { walledIn, wanderedLevels } from '../../../support/wandering';

/** Two boxes, each two pushes from its goal. */
const PAIR = '#######|#-----#|#@$-.-#|#-$-.-#|#-----#|#######';
const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';
const SHORTEST = 'RRlldRR';
const SLOW_START = 'RurrdLulldRRlldRR';
const SLOW_END = 'RRlldRdrruLdlluRR';
const MINE = { maker: 'player', help: null };
const SOLVERS = { maker: 'solver', help: 'solver' };

async function hintOf({ splicing }) {
  vi.runAllTimers();
  await vi.dynamicImportSettled();
  return splicing.hint;
}

function withSolutions(solutions, options = {}) {
  const made = sessionOn(PAIR, options);
  for (const [lurd, credit] of Object.entries(solutions)) made.session.solutions.keep(lurd, credit);
  return made;
}

const lineOf = ({ game }) => [game.lurd(), game.lurd(game.lineLength)];

describe('joining', () => {
  test('a shorter way into a solution is told of, and taken whole', async () => {
    const { session, play, heard } = withSolutions({ [SLOW_START]: MINE });
    play('RR');
    expect(session.splicing.hint).toBeNull();
    expect(await hintOf(session)).toBe(
      'Joins your best at push 4, 10 moves shorter · <takeShorterWay> takes it',
    );
    await session.splicing.takeShorterWay();
    expect(lineOf(session)).toEqual(['RR', SHORTEST]);
    expect(heard.status).toBe('Kept as Solution 2: 7 moves and 4 pushes · <redoAll> plays the rest');
    expect(session.solutions.find(SHORTEST)).toMatchObject(MINE);
    expect(await hintOf(session)).toBeNull();
  });

  test('a solution that is not the best is named, and the gain is on the best', async () => {
    const { session, play } = withSolutions({ [SLOW_START]: MINE, uddRRlluRR: MINE });
    play('RR');
    expect(await hintOf(session)).toMatch(/^Joins Solution 1 at push 4, 3 moves shorter than your best/);
  });

  test('another way that gains nothing is only remarked on, and the same way is not', async () => {
    const { session, play } = withSolutions({ [SHORTEST]: MINE });
    play('RR');
    expect(await hintOf(session)).toBeNull();
    session.lines.restart();
    play('dRluRR');
    expect(await hintOf(session)).toBe('Joins your best at push 3, 2 moves longer');
  });

  test('an unfinished line is joined too, unasked if it came by other pushes', async () => {
    const { session, play } = sessionOn(PAIR);
    play('uddRluRR');
    session.lines.restart();
    play('dR');
    expect(await hintOf(session)).toBeNull();
    session.lines.restart();
    play('RldR');
    expect(await hintOf(session)).toMatch(/^Joins Line 1 at push 2, 2 moves shorter/);
    await session.splicing.takeShorterWay();
    expect([lineOf(session), session.solutions.all]).toEqual([['RldR', 'RldRuR'], []]);
    expect(await hintOf(session)).toBeNull();
  });
});

describe("another's solution", () => {
  const inFile = { entry: { solutions: [{ title: 'Ann', lurd: SLOW_START }] } };

  test('is never offered or taken on a level that the player has not solved', async () => {
    for (const { session, play } of [withSolutions({ [SLOW_START]: SOLVERS }), withSolutions({}, inFile)]) {
      play('RR');
      expect(await hintOf(session)).toBeNull();
      await session.splicing.takeShorterWay();
      expect([lineOf(session), session.solutions.own]).toEqual([['RR', 'RR'], []]);
    }
  });

  test('is offered once it is solved, and stays marked through Redo and a replay by keys', async () => {
    const { session, play, prefer } = withSolutions({ dRRlluRR: MINE }, inFile);
    play('RR');
    expect(await hintOf(session)).toMatch(/^Joins the solution by Ann at push 4, .* counts as help$/);
    prefer({ helpOffered: false });
    expect(await hintOf(session)).toBeNull();
    prefer({ helpOffered: true });
    await session.splicing.takeShorterWay();
    session.lines.redoAll();
    expect(session.solutions.find(SHORTEST)).toMatchObject({ maker: 'player', help: 'file' });
    session.lines.restart();
    play(SHORTEST);
    expect(session.solutions.find(SHORTEST)).toMatchObject(MINE);
  });

  test('is not offered just for being shorter', async () => {
    const { session, play } = withSolutions({ dRRlluRR: MINE, [SHORTEST]: SOLVERS });
    play('RR');
    expect(await hintOf(session)).toBeNull();
  });

  test("becomes the player's if their own lines make the same moves", async () => {
    const { session, play } = withSolutions({ [SLOW_START]: MINE, [SHORTEST]: SOLVERS });
    play('RR');
    await session.splicing.takeShorterWay();
    expect(session.solutions.find(SHORTEST)).toMatchObject(MINE);
  });

  test("is a shorter way to a position only where the player's own loops are not", async () => {
    const { session, play } = withSolutions({ [SLOW_END]: SOLVERS });
    play(`ud${SHORTEST}`);
    session.change((game) => game.goTo(3));
    expect(await hintOf(session)).toMatch(/^Without its loops/);
  });

  test("is offered as a shorter way if the rest of the player's is better than its own", async () => {
    const { session, play } = withSolutions({ RRlldRlrlrR: SOLVERS });
    play('dRluRRldR');
    session.lines.undo('step');
    expect(await hintOf(session)).toMatch(
      /^By way of the solver’s solution, you get here 2 moves sooner.*help$/,
    );
    await session.splicing.takeShorterWay();
    expect(session.solutions.find(SHORTEST)).toMatchObject({ maker: 'player', help: 'solver' });
  });

  test('stays theirs when its loops are cut', async () => {
    const { session } = withSolutions({ [SLOW_START]: SOLVERS });
    session.lines.goToMoves({ lurd: SLOW_START }, 'solver');
    await session.splicing.takeShorterWay();
    expect([session.solutions.find(SHORTEST).maker, session.solutions.own]).toEqual(['solver', []]);
  });
});

describe('cutting', () => {
  test.each([
    ['alone', [], /^Without its loops, this line gets here 4 moves sooner/],
    ['beside the solution without it', [SLOW_END], /^By way of your best, you get here 4 moves sooner/],
  ])('a loop before a solution goes, and the rest stays to the letter: %s', async (_name, earlier, hint) => {
    const { session, play } = sessionOn(PAIR);
    for (const lurd of [...earlier, `udud${SLOW_END}`]) {
      session.lines.restart();
      play(lurd);
    }
    session.change((game) => game.goTo(5));
    expect(await hintOf(session)).toMatch(hint);
    await session.splicing.takeShorterWay();
    expect(lineOf(session)).toEqual(['R', SLOW_END]);
    expect(session.solutions.find(SLOW_END)).toMatchObject(MINE);
    await session.splicing.takeShorterWay();
    expect(lineOf(session)).toEqual(['R', SHORTEST]);
  });

  test('a position that was reached sooner is pointed out after a pause, also in reverse play', async () => {
    const { session, play } = sessionOn(YARD);
    play('rd');
    session.lines.restart();
    play('durdrr');
    session.change((game) => game.goTo(4));
    expect(await hintOf(session)).toMatch(/^You were here before, in 2 moves/);
    await session.splicing.takeShorterWay();
    expect(lineOf(session)).toEqual(['rD', 'rDrr']);
    session.reverse.toggle();
    play('rlrrd');
    session.change((game) => game.goTo(3));
    await session.splicing.takeShorterWay();
    expect(lineOf(session)).toEqual(['r', 'rrd']);
  });

  test('what is cut in the sandbox is no solution', async () => {
    const { session } = sessionOn(PAIR);
    session.sandbox.enter();
    const there = session.sandbox.session;
    there.lines.goToMoves({ lurd: SLOW_END });
    await there.splicing.takeShorterWay();
    expect([there.game.lurd(), there.solutions.all, session.solutions.all]).toEqual([SHORTEST, [], []]);
  });

  test('a solution that is cut at its end is ranked as a new one', async () => {
    const { session, play, heard } = sessionOn(PAIR);
    play(SLOW_END);
    expect(await hintOf(session)).toBeNull();
    await session.splicing.takeShorterWay();
    expect([session.game.lurd(), session.solutions.standing]).toEqual([SHORTEST, 'A new best, by 10 moves']);
    await session.splicing.takeShorterWay();
    expect(heard.status).toMatch(/^No shorter way/);
  });

  test('wherever the key is pressed in a solution, the line stays a solution and is never longer', async () => {
    await fc.assert(
      fc.asyncProperty(wanderedLevels(), async ({ level, wander, random }) => {
        const { session, play } = sessionOn(walledIn(level));
        for (const lurd of [wander(), wander().slice(0, -1), wander()]) {
          session.lines.restart();
          play(lurd);
        }
        const { forward, solutions, splicing } = session;
        for (let presses = 0; presses < 3; presses++) {
          const [before, fewestPushes] = [
            forward.lineLength,
            Math.min(...solutions.own.map(({ score }) => score.pushes)),
          ];
          session.change(() => forward.goTo(random(before + 1)));
          await splicing.takeShorterWay();
          const [, whole] = lineOf(session);
          const kept = solutions.find(solutionOf(session.level, whole));
          expect(kept).toMatchObject(MINE);
          expect(whole.length <= before || kept.score.pushes < fewestPushes).toBe(true);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('best of all', () => {
  test('keeps the mix of the own solutions as unhelped, and leaves the line in play alone', async () => {
    const { session, play, heard } = withSolutions({ [SLOW_START]: MINE, [SLOW_END]: MINE });
    play('u');
    await session.splicing.keepBestOfAll('pushes');
    expect(heard.status).toBe('Best of all: 7 moves and 4 pushes, kept as Solution 3.');
    expect([session.solutions.find(SHORTEST), lineOf(session)]).toMatchObject([MINE, ['u', 'u']]);
    await session.splicing.keepBestOfAll('moves');
    expect(heard.status).toBe('No mix of the lines beats Solution 3 by moves.');
  });

  test("marks what takes another's moves, and keeps the best without them too", async () => {
    const { session, heard } = withSolutions(
      { uddRluRRldR: MINE },
      { entry: { savedGames: [{ title: 'Theirs', lurd: 'RRl', redo: 'ldR' }] } },
    );
    await session.splicing.keepBestOfAll('moves');
    expect(session.solutions.find(SHORTEST)).toMatchObject({ maker: 'player', help: 'file' });
    expect(session.solutions.find('dRluRRldR')).toMatchObject(MINE);
    expect(heard.status).toMatch(/with help\. From yours alone: 9 moves/);
  });

  test('does not solve a level for the player', async () => {
    const { session, play, heard } = withSolutions({ [SLOW_START]: SOLVERS });
    play('RR');
    await session.splicing.keepBestOfAll('moves');
    expect(heard.status).toMatch(/which is not yours\.$/);
    expect([session.solutions.find(SHORTEST).maker, session.solutions.own]).toEqual(['solver', []]);
  });
});
