import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainDeadlock } from '../../../../../src/shared/sokoban/deadlocks/deadlock';
import { DeadlockDetector } from '../../../../../src/shared/sokoban/deadlocks/detector';
import { markedSquares, xOf, yOf } from '../../../../../src/shared/sokoban/grid';
import { levelOf } from '../../../../support/boards';
import { keyOf, reachOf, solvablePositions, successors } from '../../../../support/exhaustive';
import { pick, seededRandom, smallLevels } from '../../../../support/random-levels';

const placesOf = (level, squares) =>
  squares.map((square) => `${xOf(level, square)},${yOf(level, square)}`).join(' ');

function warningIn(picture) {
  const level = levelOf(picture);
  const deadlock = new DeadlockDetector(level).check(level);
  return deadlock && `${deadlock.kind} ${placesOf(level, deadlock.boxes)}`;
}

describe('a lost position names its cause and its boxes', () => {
  test.each([
    ['a box along a wall with no goal', '#######|#@-$--#|#----.#|#######', 'dead-square 3,1'],
    ['a box in the corner of an open border', '$--|-@.|---', 'dead-square 0,0'],
    ['two boxes side by side on a wall', '.$$-.-|--@-$.|------', 'frozen 1,0 2,0'],
    ['a block of four, three of them home', '------|-**---|-*$-.-|---@--', 'frozen 1,1 2,1 1,2 2,2'],
    ['two boxes for one goal on a wall', '-$-$-.|------|--@.--|------', 'matching 1,0 3,0'],
    ['a goal behind boxes that are frozen on theirs', '.-**-$-|-------|---@---', 'matching 5,0'],
    ['a box that the player is on the wrong side of', '#---###|-.@-$--|#---###', 'matching 4,1'],
    ['a box that can only be pushed deeper into a dead end', '-.@$-', 'corral 3,0'],
    ['a fence that can be pushed, but never cleared', '###-.|-#-$-|---$.|--#-@', 'corral 3,1 3,2'],
    ["two boxes in each other's way, and a third that is not", '*----|#$#.#|.--$-|---@-', 'matching 1,1 3,2'],
    [
      'a closed diagonal',
      '--------|--#$----|--$-$---|---$-#--|----#---|@-....--|--------',
      'diagonal 3,1 2,2 4,2 3,3',
    ],
    [
      'a closed diagonal that slants the other way',
      '--------|----$#--|---$-$--|--#-$---|---#----|@-....--|--------',
      'diagonal 4,1 3,2 5,2 4,3',
    ],
  ])('%s', (_, picture, warning) => {
    expect(warningIn(picture)).toBe(warning);
  });
});

describe('there is no warning', () => {
  test.each([
    ['along a wall that has a goal', '#######|#--@$.#|#-----#|#######'],
    ['for boxes frozen on goals', '######|#**--#|#-@$.#|######'],
    ['for ornaments', '#####--|#@$.#-$|#####-*'],
    ['when every box starts on a goal', '#######|#-----#|#-@*--#|#-----#|#######'],
    ['when every box starts on a goal and none can move', '*@*'],
    ['on an open border', '@$.'],
    ['for a diagonal with a goal in it', '------|--#*--|--*.$-|---*--|@-----'],
    ['for a diagonal with the player in it', '-------|--#$.--|--$@$--|--.$#.-|---.---|-------'],
  ])('%s', (_, picture) => {
    expect(warningIn(picture)).toBeNull();
  });
});

test('dead squares are the floor from which a box cannot reach a goal', () => {
  const level = levelOf('#######|#@-$-.#|#-----#|#######');
  const dead = markedSquares(new DeadlockDetector(level).deadSquares);
  expect(placesOf(level, dead)).toBe('1,1 1,2 2,2 3,2 4,2 5,2');
});

test('every explanation is its own short sentence', () => {
  const sentences = ['dead-square', 'frozen', 'matching', 'corral', 'diagonal'].flatMap((kind) =>
    [[1], [1, 2]].map((boxes) => explainDeadlock({ kind, boxes })),
  );
  expect(new Set(sentences).size).toBe(10);
  for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z][^.]{1,72}\.$/);
});

describe('on small random levels', () => {
  test('no solvable position gets a warning', () => {
    let checked = 0;
    const property = fc.property(smallLevels(5, 5), ({ level, seed }) => {
      const detector = new DeadlockDetector(level);
      const solvable = [...solvablePositions(level).values()];
      const sample = pick(seededRandom(seed), solvable, 200);
      expect(sample.filter((state) => detector.check(state))).toEqual([]);
      checked += sample.length;
    });
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? 100) });
    expect(checked).toBeGreaterThan(2000);
  });

  test('a warning marks boxes, and is the same after a walk and after other checks', () => {
    let warnings = 0;
    const property = fc.property(smallLevels(6, 3), ({ level, seed }) => {
      const random = seededRandom(seed);
      const detector = new DeadlockDetector(level);
      const solvable = solvablePositions(level);
      const lost = pick(random, [...solvable.values()], 10)
        .flatMap((state) => successors(level, state, 'push'))
        .filter((state) => !solvable.has(keyOf(level, state)));
      for (const state of lost) {
        const deadlock = detector.check(state);
        const [player] = pick(random, markedSquares(reachOf(level, state)), 1);
        expect(new DeadlockDetector(level).check({ boxes: state.boxes, player })).toEqual(deadlock);
        if (!deadlock) continue;
        warnings++;
        expect(new Set(deadlock.boxes.map((square) => state.boxes[square]))).toEqual(new Set([1]));
      }
    });
    fc.assert(property);
    expect(warnings).toBeGreaterThan(200);
  });
});
