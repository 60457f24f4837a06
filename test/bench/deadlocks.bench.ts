import { describe, expect, test } from 'vitest';
import { readPack } from '../../src/main/files/pack-files';
import { textOf } from '../../src/shared/messages/text';
import { DeadlockDetector } from '../../src/shared/sokoban/deadlocks/detector';
import { markedSquares } from '../../src/shared/sokoban/grid';
import type { Level } from '../../src/shared/sokoban/level';
import { searchBox } from '../../src/shared/sokoban/paths/search-box';
import { walkPath } from '../../src/shared/sokoban/paths/walk';
import { Position } from '../../src/shared/sokoban/position';
import { levelOf } from '../support/boards';
import { keyOf, reachOf, type State, solvablePositions, successors } from '../support/exhaustive';
import { pick, type Random, randomLevel, seededRandom } from '../support/random-levels';
import { corpusFile, hasCorpus } from './measure';

const LEVELS_PER_SHAPE = 20;
const DRAWS_PER_LEVEL = 400;
/** A level is kept only if some position on it needs this many pushes. */
const LEAST_DEPTH = 12;

function scatter(random: Random, level: Level, squares: number[]): State {
  const boxes = new Uint8Array(level.size);
  for (const square of pick(random, squares, level.boxCount)) boxes[square] = 1;
  const free = markedSquares(level.floor).filter((square) => !boxes[square]);
  return { boxes, player: free[random(free.length)] };
}

function shareCaught(kinds: (string | undefined)[]) {
  return `${((100 * kinds.filter(Boolean).length) / kinds.length).toFixed(1)}% of ${kinds.length}`;
}

test.each([
  { width: 6, height: 6, boxes: 3, wallPercent: 20 },
  { width: 7, height: 7, boxes: 4, wallPercent: 25 },
  { width: 7, height: 7, boxes: 5, wallPercent: 30 },
  { width: 6, height: 6, boxes: 7, wallPercent: 20 },
])('lost positions that are caught: $width x $height, $boxes boxes', (shape) => {
  const random = seededRandom(1);
  const anywhere = [];
  const onLiveSquares = [];
  const onePushPast = [];
  for (let kept = 0; kept < LEVELS_PER_SHAPE; ) {
    const level = randomLevel(random, shape);
    const solvable = solvablePositions(level);
    const states = [...solvable.values()];
    if (states.at(-1).pushes < LEAST_DEPTH) continue;
    kept++;
    const detector = new DeadlockDetector(level);
    const record = (kinds, state?: State) => {
      if (!state) return;
      const kind = detector.check(state)?.kind;
      if (solvable.has(keyOf(level, state))) expect(kind).toBeUndefined();
      else kinds.push(kind);
    };
    const floor = markedSquares(level.floor);
    const live = floor.filter((square) => !detector.deadSquares[square]);
    for (let draw = 0; draw < DRAWS_PER_LEVEL; draw++) {
      record(anywhere, scatter(random, level, floor));
      record(onLiveSquares, scatter(random, level, live));
      record(onePushPast, pick(random, successors(level, states[random(states.length)], 'push'), 1)[0]);
    }
  }
  console.log(
    [
      `Boxes anywhere: ${shareCaught(anywhere)}`,
      `Boxes on live squares: ${shareCaught(onLiveSquares)}`,
      `One push past solvable: ${shareCaught(onePushPast)}`,
      `The same, not onto a dead square: ${shareCaught(onePushPast.filter((kind) => kind !== 'dead-square'))}`,
    ].join('\n'),
  );
});

function printTimes<T>(name: string, inputs: T[], work: (input: T) => unknown) {
  const times = inputs.map((input) => {
    const start = performance.now();
    work(input);
    return performance.now() - start;
  });
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1].toFixed(2);
  console.log(`${name}: median ${at(0.5)} ms, worst ${at(1)} ms of ${times.length}`);
}

/** Random pushes, each taken back if it gets a warning: a position with none costs the most to check. */
function wander(level: Level, tries: number) {
  const random = seededRandom(1);
  const detector = new DeadlockDetector(level);
  const position = new Position(level);
  const positions = [position.clone()];
  for (let attempt = 0; attempt < tries; attempt++) {
    const [next] = pick(random, successors(level, position, 'push'), 1);
    if (!next || detector.check(next)) continue;
    position.boxes.set(next.boxes);
    position.player = next.player;
    positions.push(position.clone());
  }
  return positions;
}

function timeChecks(name: string, levels: Level[], tries: number) {
  const cases = levels.flatMap((level) => {
    const detector = new DeadlockDetector(level);
    return wander(level, tries).map((position) => ({ detector, position }));
  });
  printTimes(`Check, ${name}`, cases, ({ detector, position }) =>
    expect(detector.check(position)).toBeNull(),
  );
}

function timePaths(name: string, level: Level) {
  const random = seededRandom(1);
  const position = new Position(level);
  const reach = reachOf(level, level);
  const near = markedSquares(level.boxes).filter((box) => reach[box - 1] || reach[box + 1]);
  const boxes = Array.from({ length: 30 }, () => near[random(near.length)]);
  const anyOf = (marks: Uint8Array) => pick(random, markedSquares(marks), 1)[0];
  printTimes(`Reachable squares, ${name}`, boxes, (box) => searchBox(position, box, 'pushes', 'push'));
  for (const by of ['pushes', 'moves'] as const) {
    const searches = boxes.map((box) => searchBox(position, box, by, 'push'));
    const trips = searches.map((search) => ({ search, target: anyOf(search.reachable) }));
    printTimes(`Box path by ${by}, ${name}`, trips, ({ search, target }) =>
      expect(search.pathTo(target)).toBeTruthy(),
    );
  }
  const targets = boxes.map(() => anyOf(reach));
  printTimes(`Walk, ${name}`, targets, (target) => expect(walkPath(position, target)).toBeTruthy());
}

test.each([0, 20])('time on a 200 x 200 board with one box and %i percent walls', (wallPercent) => {
  const level = randomLevel(seededRandom(2), { width: 200, height: 200, boxes: 1, wallPercent });
  timePaths(`${wallPercent}% walls`, level);
});

describe.runIf(hasCorpus)('time on published levels', () => {
  async function levelsIn(name: string) {
    const pack = await readPack(corpusFile(name));
    if (!pack.ok) throw new Error(`${name}: ${textOf(pack.error)}`);
    return pack.value.levels.map(({ board }) => levelOf(board));
  }

  test.each(['microban.txt', 'xsokoban-90.xsb'])('%s', async (name) => {
    timeChecks(name, await levelsIn(name), 60);
  });

  test('the 200 x 200 board with 11,048 boxes', async () => {
    const [level] = await levelsIn('aeternus-200x200.xsb');
    timeChecks('crowded', [level], 100);
    timePaths('crowded', level);
  });
});
