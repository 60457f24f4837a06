import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DeadlockDetector, lastSafeMove } from '../../../../src/shared/sokoban/deadlocks/detector';
import { stepsOf } from '../../../../src/shared/sokoban/direction';
import { Game, nextStop, previousStop } from '../../../../src/shared/sokoban/game';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { summarizeLines } from '../../../../src/shared/sokoban/lines/summary';
import { earlierVisit, joinLines, lurdTo } from '../../../../src/shared/sokoban/lines/visits';
import { searchBoxIn } from '../../../../src/shared/sokoban/paths/search-box';
import { walkPath } from '../../../../src/shared/sokoban/paths/walk';
import { replay, solutionOf } from '../../../../src/shared/sokoban/scores';
import { levelOf } from '../../../support/boards';
import { linesOf, perform, scripts } from '../../../support/progress';

const ROOM = '########|#@-----#|#-$--$-#|#------#|#--..--#|########';
const forward = (picture: string, script = '') => perform(new Game(levelOf(picture)), script);
const backward = (picture: string, script = '') =>
  perform(new Game(levelOf(picture), { isReverse: true }), script);
const listed = (game: Game) => summarizeLines(game).map(lurdTo);
const prefixesOf = (game: Game) => [
  ...new Set(
    linesOf(game.storeHistory()).flatMap((line) => [...line].map((_, end) => line.slice(0, end + 1))),
  ),
  '',
];

/** Each push as its square and direction. */
function pushesOf(lurd: string) {
  return [...lurd]
    .flatMap((step, index) =>
      step < 'a' ? [`${replay(levelOf(ROOM), lurd.slice(0, index)).position.player}${step};`] : [],
    )
    .join('');
}

describe('the list of lines', () => {
  test('has no entry for a corrected misstep, or for another walk to the same pushes', () => {
    expect(listed(forward(ROOM, 'rr<dl<d!drulrr<<<<<<rrld'))).toEqual(['rDD', 'dRulrr']);
  });

  test('keeps the furthest line on top through restarts, and solved ones above that', () => {
    expect(listed(forward(ROOM, 'rdd!dr!rrdl!d'))[0]).toBe('rDD');
    expect(listed(forward('#######|#@$.--#|#######', 'r!'))).toEqual(['R']);
  });

  test('has exactly the push sequences that no other line extends', () => {
    fc.assert(
      fc.property(scripts, (script) => {
        const game = forward(ROOM, script);
        const all = [...new Set(linesOf(game.storeHistory()).map(pushesOf))].filter(Boolean);
        const furthest = all.filter(
          (pushes) => !all.some((other) => other !== pushes && other.startsWith(pushes)),
        );
        expect(listed(game).map(pushesOf).sort()).toEqual(furthest.sort());
      }),
    );
  });

  test('keeps a named line, even one without a push of its own', () => {
    const game = forward(ROOM, 'rdl');
    game.history.line.name = 'Look left';
    expect(listed(perform(game, '<d'))).toEqual(['rDD', 'rDl']);
  });

  test('deleting a line leaves every other as it was, and can be undone', () => {
    fc.assert(
      fc.property(scripts, fc.nat(), (script, choice) => {
        const game = forward(ROOM, script);
        const before = listed(game);
        fc.pre(before.length > 0);
        const { line, variants } = summarizeLines(game)[choice % before.length];
        const made = game.lurd();
        const removed = game.removeLines([line, ...variants]);
        expect(listed(game).sort()).toEqual(before.toSpliced(choice % before.length, 1).sort());
        expect(made.startsWith(game.lurd())).toBe(true);
        game.addLines(removed);
        expect(listed(game).map(pushesOf).sort()).toEqual(before.map(pushesOf).sort());
      }),
    );
  });

  test('marks where other lines leave the current one', () => {
    expect(forward(ROOM, 'dr!rdd<lr!rrdl').history.forks()).toEqual([0, 1]);
  });
});

test('an earlier visit is the fewest moves in which any line reached the position', () => {
  fc.assert(
    fc.property(scripts, (script) => {
      const game = forward(ROOM, script);
      const isHere = (lurd: string) => {
        const { player, boxes } = replay(game.level, lurd).position;
        return player === game.position.player && boxes.join() === game.position.boxes.join();
      };
      const fewest = Math.min(
        ...prefixesOf(game)
          .filter(isHere)
          .map((lurd) => lurd.length),
      );
      expect(earlierVisit(game)?.moves ?? game.moves).toBe(fewest);
    }),
  );
});

test('undo and redo stop after pushes, and between actions', () => {
  const game = forward(ROOM, 'd');
  game.playFromStart('dRRdrrUr');
  game.goTo(4);
  expect([previousStop(game.history, 'push'), nextStop(game.history, 'push')]).toEqual([2, 7]);
  expect([previousStop(game.history, 'action'), nextStop(game.history, 'action')]).toEqual([0, 8]);
  expect([previousStop(game.history, 'step'), nextStop(game.history, 'step')]).toEqual([3, 5]);
});

describe('reverse play', () => {
  const HALL = '#######|#@----#|#--$-.#|#######';

  test('steps over boxes only until the first pull, and pulls only a box that is behind', () => {
    expect(backward(HALL, 'Rrrrrd').lurd()).toBe('rrrrd');
    expect(backward(HALL, 'rrrrdLlLr').lurd()).toBe('rrrrdlL');
  });

  test('joins with the walk from the real start', () => {
    expect(joinLines(forward(HALL), backward(HALL, 'rrrdLL'))).toMatch(/^(dr|rd)RR$/);
    expect(joinLines(forward(HALL), backward(HALL, 'rrrdL'))).toBeNull();
  });

  test('joins a forward line that was left behind', () => {
    expect(joinLines(forward(HALL, 'drr!rrrdl'), backward(HALL, 'rrrdL'))).toBe('drRR');
  });

  test('does not join when the player is on the wrong side', () => {
    const corridor = '########|#.-$-@-#|########';
    expect(
      joinLines(forward('########|#.@$---#|########'), backward('########|#.@$---#|########', 'RR')),
    ).toBeNull();
    expect(joinLines(forward(corridor), backward(corridor, 'lllRR'))).toBe('lLL');
  });

  test('sends a box from whichever side suits, before the first pull', () => {
    const game = backward('#########|#@--.-$-#|#########');
    const path = searchBoxIn(game, squareAt(game.level, 4, 1), 'pushes').pathTo(squareAt(game.level, 6, 1));
    expect(perform(game, path.join('')).lurd()).toBe('rrrrRR');
  });

  test('gives a solution exactly when some two positions meet', () => {
    const picture = '######|#@---#|#-$.-#|#----#|######';
    const pulls = fc.string({ unit: fc.constantFrom(...'lurdLURDLURD<'), maxLength: 60, size: 'max' });
    let joins = 0;
    fc.assert(
      fc.property(scripts, pulls, (pushScript, pullScript) => {
        const [ahead, behind] = [forward(picture, pushScript), backward(picture, pullScript)];
        const pulled = prefixesOf(behind)
          .map((lurd) => backward(picture, lurd).position)
          .filter(({ pushes }) => pushes > 0);
        const meets = prefixesOf(ahead).some((lurd) => {
          const { position } = replay(ahead.level, lurd);
          return pulled.some(
            ({ boxes, player }) => boxes.join() === position.boxes.join() && walkPath(position, player),
          );
        });
        const solution = joinLines(ahead, behind);
        expect(solution !== null).toBe(meets);
        if (solution) expect(solutionOf(ahead.level, solution)).toBe(solution);
        joins += Number(meets);
      }),
      { numRuns: 200 },
    );
    expect(joins).toBeGreaterThan(10);
  });
});

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';

test.each([
  ['the push that lost it', YARD, 'rDDrrrruuLl', 2],
  ['a loss hundreds of pushes ago', YARD, `rDDrrrru${'LulldRurrd'.repeat(100)}`, 2],
  ['a level that is lost from the start', '#######|#@-$--#|#----.#|#######', 'rR', null],
])('the way back from a deadlock: %s', (_case, picture, letters, moves) => {
  const level = levelOf(picture);
  const { lurd, blockedAt } = replay(level, letters);
  expect([blockedAt, lastSafeMove(level, new DeadlockDetector(level), stepsOf(lurd))]).toEqual([null, moves]);
});
