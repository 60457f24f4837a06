import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPush, sharedStart } from '../../../../../src/shared/sokoban/direction';
import { Game } from '../../../../../src/shared/sokoban/game';
import { summarizeLines } from '../../../../../src/shared/sokoban/lines/summary';
import { replay } from '../../../../../src/shared/sokoban/scores';
import { bestNudge, lastOnRoute, Route } from '../../../../../src/shared/solver/hints/route';
import { runSearch } from '../../../../../src/shared/solver/requests';
import { gameOf, levelOf, play } from '../../../../support/boards';
import { AMPLE } from '../../../../support/budgets';
import { keyOf, solvablePositions } from '../../../../support/exhaustive';

const ROOM = levelOf('#######|#@----#|#-$-$-#|#-.#--#|#--.--#|#######');
const walks = fc.string({ unit: fc.constantFrom(...'lurd'), maxLength: 40, size: 'max' });
const solvable = solvablePositions(ROOM);
const isSolvable = (lurd: string) => solvable.has(keyOf(ROOM, replay(ROOM, lurd).position));
const search = (task, lurd: string, level = ROOM, more = {}) =>
  runSearch(level, { task, lurd, seconds: AMPLE.seconds, ...more }, undefined, AMPLE);

test('following hints ends in a solution, however many routes are known', () => {
  const routes: Route[] = [];
  fc.assert(
    fc.property(walks, (walk) => {
      const game = play(new Game(ROOM), walk);
      const { solution } = search('check', game.lurd());
      expect(solution !== null).toBe(isSolvable(game.lurd()));
      if (!solution) return;
      routes.push(new Route(ROOM, solution));
      for (let left = Number.POSITIVE_INFINITY; !game.isCompleted; ) {
        const { path, steps, pushesLeft } = bestNudge(routes, game.position);
        const [box, target] = [path[0], path.at(-1)];
        expect([game.position.boxes[box], game.position.boxes[target], pushesLeft < left]).toEqual([
          1,
          0,
          true,
        ]);
        // A push leaves the player where the box was.
        const passed = steps.flatMap((step) => [play(game, step).position.player].filter(() => isPush(step)));
        expect([...new Set([...passed, target])]).toEqual(path);
        expect([game.position.boxes[box], game.position.boxes[target]]).toEqual([0, 1]);
        left = pushesLeft;
      }
    }),
  );
  expect(routes.length).toBeGreaterThan(20);
});

test('a box that has to leave its goal and come back is hinted in two parts', () => {
  const game = gameOf('#######|#-----#|#-@*--#|#-----#|#######');
  const routes = [new Route(game.level, 'RdrruL')];
  const follow = () => play(game, bestNudge(routes, game.position).steps.join('')).isCompleted;
  expect([follow(), follow()]).toEqual([false, true]);
});

test('a lost line is rewound to its last solvable position', () => {
  fc.assert(
    fc.property(walks, (walk) => {
      const lurd = play(new Game(ROOM), walk).lurd();
      fc.pre(!isSolvable(lurd));
      const { status, solution } = search('rewind', lurd);
      const kept = sharedStart(lurd, solution);
      expect([status, isSolvable(lurd.slice(0, kept)), isSolvable(lurd.slice(0, kept + 1))]).toEqual([
        'solved',
        true,
        false,
      ]);
    }),
  );
});

test('a level that was lost from the start has nothing to rewind to', () => {
  expect(search('rewind', 'rR', levelOf('#######|#@-$--#|#----.#|#######'))).toMatchObject({
    status: 'unsolvable',
    solution: null,
  });
});

test('solving from the middle of a game keeps what was played', () => {
  const game = gameOf('########|#@-$--.#|########', 'rlrr');
  expect(search('solve', game.lurd(), game.level, { goodEnough: 4 }).solution).toBe('rlrRRR');
});

test('a hinted attempt stays marked through undo, but a fresh one is not', () => {
  const game = gameOf('########|#@-$--.#|########');
  game.isHinted = true;
  play(game, 'rr').goTo(0);
  expect([...play(game, 'rrrr').history.origins()]).toEqual(['hint']);
  game.restart();
  expect([...play(game, 'rrrr').history.origins()]).toEqual([]);
});

test("deleting a solver's line leaves the player's moves", () => {
  const game = play(new Game(ROOM), 'dr');
  game.playFromStart(search('check', 'dR').solution, 'solver');
  game.goTo(2);
  expect(summarizeLines(game).map(({ author }) => author)).toEqual(['solver']);
  game.removeLines([summarizeLines(game)[0].line]);
  expect([game.lurd(), game.lineLength]).toEqual(['dR', 2]);
});

test('a known solution says how far back a lost line is safe, with no search', () => {
  const { solution } = search('check', '');
  const game = play(new Game(ROOM), 'drdlluu');
  expect(lastOnRoute([new Route(ROOM, solution)], play(new Game(ROOM), 'rrdl'))).toBe(3);
  expect(lastOnRoute([], game)).toBeNull();
});
