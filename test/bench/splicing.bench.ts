import { loadavg } from 'node:os';
import { describe, expect, test } from 'vitest';
import { stepsOf, vectorOf } from '../../src/shared/sokoban/direction';
import { markedSquares, squareAt } from '../../src/shared/sokoban/grid';
import { compareSolutions } from '../../src/shared/sokoban/lines/compare';
import { JoinIndex } from '../../src/shared/sokoban/lines/joins';
import { bestOfAll, cutLoops } from '../../src/shared/sokoban/lines/splice';
import { boxesThatReach } from '../../src/shared/sokoban/paths/boxes-to';
import { Speller } from '../../src/shared/sokoban/paths/spell';
import { walkThrough } from '../../src/shared/sokoban/paths/walk-through';
import { Position } from '../../src/shared/sokoban/position';
import { pushesLeftOn } from '../../src/shared/solver/optimal/lower-bound';
import { levelOf } from '../support/boards';
import { reachOf } from '../support/exhaustive';
import { pick, randomLevel, seededRandom } from '../support/random-levels';
import { scramble } from '../support/scrambled';
import { percentile } from './measure';

const LANE = ' $       . ';
const [ACROSS, DOWN, GROUP] = [6, 40, 4];
const RIGHT = 2;

/** 240 boxes, each with eight pushes to its goal, at the top of a board of at least `side` squares each way. */
function lanes(side: number) {
  const rows = Array.from({ length: DOWN }, () => ['', LANE.repeat(ACROSS)]).flat();
  return levelOf(['@'.padEnd(side), ...rows, ...Array(Math.max(1, side - rows.length - 1)).fill('')]);
}

/** Each takes the boxes of a group in an order of its own, so they part and meet again all the way. */
function solutionsOf(level, count: number) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const speller = new Speller(new Position(level));
    for (let first = 0; first < ACROSS * DOWN; first += GROUP) {
      const group = Array.from({ length: GROUP }, (_, index) => first + index);
      for (const lane of pick(random, group, GROUP)) {
        const box = squareAt(level, Math.floor(lane / DOWN) * LANE.length + 1, (lane % DOWN) * 2 + 2);
        for (let push = 0; push < 8; push++) speller.push(box + push, RIGHT);
      }
    }
    return speller.lurd;
  });
}

/** Times `work` for each item, and reports it. */
function time<Item>(what: string, items: Item[], work: (item: Item) => unknown) {
  const times = items.map((item) => {
    const started = performance.now();
    work(item);
    return performance.now() - started;
  });
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share));
  const figures = [median, high, worst].map((ms) => Number(ms.toPrecision(2)));
  console.log(
    `${what}: median, 99th percentile and worst ${figures.join(', ')} ms of ${times.length}; load ${loadavg()[0].toFixed(1)}`,
  );
  return { median, high, worst };
}

const ROUNDS = Array.from({ length: 9 }, (_, round) => round);

describe.each([0, 256])(
  '20 solutions, on a board of at least %i squares a side',
  { timeout: 120_000 },
  (side) => {
    const level = lanes(side);
    const [played, ...lurds] = solutionsOf(level, 21);
    const lines = lurds.map((lurd, tag) => ({ lurd, tag, isOwn: tag % 2 === 0 }));

    test('looking for a join adds under 0.2 ms to a move', () => {
      const lengths = lurds.map(({ length }) => length);
      console.log(
        `${level.width} x ${level.height}, ${Math.min(...lengths)} to ${Math.max(...lengths)} moves`,
      );
      expect(Math.min(...lengths)).toBeGreaterThanOrEqual(5000);
      const unfinished = lines.map((line, tag) =>
        tag < 10 ? line : { ...line, lurd: line.lurd.slice(0, -1) },
      );
      time('The index', ROUNDS, () => new JoinIndex(level, lines));
      time('The index, with half of them unfinished', ROUNDS, () => new JoinIndex(level, unfinished));
      const index = new JoinIndex(level, lines);
      const position = new Position(level);
      let [moves, joined] = [0, 0];
      const { high } = time('A move and its joins', stepsOf(played), (step) => {
        position.tryMove(...vectorOf(step));
        joined += Math.sign(index.joinsAt(position, ++moves).length);
      });
      expect(joined).toBeGreaterThan(moves / 2);
      expect(high).toBeLessThan(0.2);
    });

    test.each(['moves', 'pushes'] as const)('the best of all by %s takes under 200 ms', (by) => {
      const { worst } = time(`Best of all by ${by}`, ROUNDS, () => bestOfAll(level, lines, by));
      expect(bestOfAll(level, lines, by).moves).toBeLessThan(Math.min(...lurds.map(({ length }) => length)));
      expect(worst).toBeLessThan(200);
    });

    test('comparing takes under 200 ms', () => {
      expect(time('Comparing', lurds, (lurd) => compareSolutions(level, played, lurd)).worst).toBeLessThan(
        200,
      );
      time('Cutting loops', lurds, (lurd) => cutLoops(level, lurd));
    });
  },
);

test.each([
  [30, 60],
  [100, 400],
  [200, 4000],
])(
  'questions about a random board of %i squares a side, with %i boxes',
  { timeout: 300_000 },
  (side, boxes) => {
    const random = seededRandom(1);
    const room = randomLevel(random, { width: side, height: side, boxes, wallPercent: 20 });
    const { level, lurd } = scramble(room, random, 20_000, true);
    const position = new Position(level);
    const targets = pick(random, markedSquares(level.floor), 20);
    time('The boxes that reach a square', targets, (target) => boxesThatReach(position, target));
    const reach = reachOf(level, position);
    const shutIn = markedSquares(level.floor).filter((square) => !level.boxes[square] && !reach[square]);
    time('A walk through boxes', pick(random, shutIn, 10), (target) => walkThrough(position, target));
    time('The first lower bound', [0, 1, 2], () => pushesLeftOn(level)(level.boxes));
    const pushesLeft = pushesLeftOn(level);
    const layouts = stepsOf(lurd).flatMap((step) => {
      position.tryMove(...vectorOf(step));
      return step < 'a' ? [position.boxes.slice()] : [];
    });
    time('The lower bound after a push', layouts, pushesLeft);
    expect(pushesLeft(level.boxes)).toBeLessThanOrEqual(layouts.length);
  },
);
