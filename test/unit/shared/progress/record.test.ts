import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../../../src/shared/messages/text';
import { parseRecord } from '../../../../src/shared/progress/parse-record';
import { fromRecord } from '../../../../src/shared/progress/progress';
import { describeStanding, markOf } from '../../../../src/shared/progress/ranking';
import { Game } from '../../../../src/shared/sokoban/game';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import {
  ORIENTATIONS,
  orientMoves,
  orientPoint,
  orientRows,
} from '../../../../src/shared/sokoban/orientation';
import { levelOf, rows } from '../../../support/boards';
import { perform, recordOf, scripts } from '../../../support/progress';
import { inWords } from '../../../support/words';

const ROOM = '#######|#@----#|#-$-$-#|#--#--#|#-..--#|#######';
const SIZE = { width: 7, height: 6 };
const CORRIDOR = '#######|#@-$-.#|#######';

function resume(record, picture) {
  const level = levelOf(picture);
  const parsed = parseRecord(JSON.parse(JSON.stringify(record)));
  if (!parsed.ok) throw new Error(textOf(parsed.error));
  const progress = fromRecord(parsed.value, puzzleOf(level));
  return { progress, game: new Game(level, { history: progress.history }) };
}

describe('a record', () => {
  test('resumes at the current position, with the start still the start', () => {
    const { game } = resume(recordOf(CORRIDOR, 'rr'), CORRIDOR);
    expect([game.lurd(), game.position.pushes]).toEqual(['rR', 1]);
    game.goTo(0);
    expect(game.position).toEqual(new Game(levelOf(CORRIDOR)).position);
  });

  test('gives a game that goes on exactly as the saved one would', () => {
    fc.assert(
      fc.property(scripts, scripts, (before, after) => {
        const resumed = perform(resume(recordOf(ROOM, before), ROOM).game, after);
        expect(resumed.storeHistory()).toEqual(
          perform(new Game(levelOf(ROOM)), before + after).storeHistory(),
        );
      }),
    );
  });

  test('follows a level that is turned, mirrored and indented', () => {
    fc.assert(
      fc.property(scripts, fc.constantFrom(...ORIENTATIONS), (script, orientation) => {
        const record = recordOf(ROOM, script, { labels: [{ at: [2, 4], text: '1' }] });
        const turned = orientRows(orientation, SIZE, rows(ROOM)).map((row) => `  ${row}`);
        const { game, progress } = resume(record, turned);
        expect(game.lurd()).toBe(orientMoves(orientation, perform(new Game(levelOf(ROOM)), script).lurd()));
        const [x, y] = orientPoint(orientation, SIZE, [2, 4]);
        expect(progress.labels).toEqual([{ at: [x + 2, y], text: '1' }]);
      }),
    );
  });

  test('holds a label or an arrow on any square, walls included', () => {
    const squares = fc.tuple(fc.nat(SIZE.width - 1), fc.nat(SIZE.height - 1));
    fc.assert(
      fc.property(squares, squares, (from, to) => {
        const markings = { labels: [{ at: from, text: 'x' }], arrows: [{ from, to }] };
        expect(resume(recordOf(ROOM, 'r', markings), ROOM).progress).toMatchObject(markings);
      }),
    );
  });

  const good = recordOf(ROOM, 'rdd<<rd');
  const [first, second] = good.history.runs;
  test.each([
    ['a missing field', { solutions: undefined }, 'solutions'],
    ['a board that is no level', { board: ['@'] }, 'board'],
    ['a blocked move', { history: { runs: [{ ...first, moves: 'llllllll' }], depth: 0 } }, 'history'],
    ['a position past the end', { history: { ...good.history, depth: 99 } }, 'history'],
    ['a branch from nowhere', { history: { runs: [first, { ...second, start: 50 }], depth: 0 } }, 'history'],
    [
      'a parent that comes later',
      { history: { runs: [{ ...second, parent: 1 }, first], depth: 0 } },
      'history',
    ],
    [
      'a solution that is none',
      { solutions: [{ lurd: 'l', name: null, foundAt: 0, help: null }] },
      'solutions',
    ],
  ])('with %s is refused', (_what, change, cause) => {
    expect(inWords(parseRecord({ ...good, ...change }))).toEqual({
      ok: false,
      error: expect.stringContaining(cause),
    });
  });
});

test("a mark shows the player's best apart from the others', or that the level is started", () => {
  const record = recordOf(CORRIDOR, 'rlrlrrr');
  const add = (lurd, maker, help) => record.solutions.push({ lurd, name: null, foundAt: 0, maker, help });
  add('uUU', 'solver', 'solver');
  add('uduUU', 'player', 'optimizer');
  expect(markOf(record)).toMatchObject({
    best: { moves: 5, pushes: 2, help: 'optimizer' },
    others: { moves: 3, pushes: 2 },
    isStarted: false,
  });
  expect(markOf({ ...record, solutions: [record.solutions[1]] })).toMatchObject({
    best: null,
    isStarted: true,
  });
  add('uUduU', 'player', null);
  expect(markOf(record).best).toEqual({ moves: 5, pushes: 2, help: null });
  expect(markOf(recordOf(CORRIDOR, ''))).toBeNull();
});

test.each([
  [[8, 3], 'A new best, by 2 moves'],
  [[9, 7], 'A new best, by 1 move'],
  [[30, 3], 'A new best, by 1 push'],
  [[10, 5], 'A new best, by 1 push'],
  [[17, 4], 'Your fewest pushes again, with 3 moves saved'],
  [[10, 6], 'Equal to your best'],
  [[15, 5], 'Your best is still 10 moves'],
])('a solution of %j: %s', ([moves, pushes], standing) => {
  const score = (more) => ({ boxLines: 1, boxChanges: 1, pushingSessions: 1, playerLines: 1, ...more });
  const earlier = [{ score: score({ moves: 10, pushes: 6 }) }, { score: score({ moves: 20, pushes: 4 }) }];
  expect(describeStanding(score({ moves, pushes }), earlier)).toBe(standing);
});
