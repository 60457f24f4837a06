import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lurdOf, vectorOf } from '../../../../../src/shared/sokoban/direction';
import { markedSquares, squareAt } from '../../../../../src/shared/sokoban/grid';
import { boxesThatReach } from '../../../../../src/shared/sokoban/paths/boxes-to';
import { walkPath } from '../../../../../src/shared/sokoban/paths/walk';
import { walkThrough } from '../../../../../src/shared/sokoban/paths/walk-through';
import { Position } from '../../../../../src/shared/sokoban/position';
import { levelOf } from '../../../../support/boards';
import { keyOf, reachOf, successors } from '../../../../support/exhaustive';
import { smallLevels } from '../../../../support/random-levels';

/** Every position that pushes lead to, through those that are allowed. */
function positionsFrom(level, isAllowed) {
  const start = { boxes: level.boxes, player: level.player };
  const found = new Map([[keyOf(level, start), start]]);
  for (const state of found.values()) {
    for (const next of successors(level, state, 'push'))
      if (isAllowed(next, state) && !found.has(keyOf(level, next))) found.set(keyOf(level, next), next);
  }
  return [...found.values()];
}

const missing = (level, { boxes }) => markedSquares(level.boxes).filter((square) => !boxes[square]);

test('the boxes that can get to a square are those that exhaustive search gets there', () => {
  fc.assert(
    fc.property(smallLevels(7, 7), ({ level }) => {
      const ranges = markedSquares(level.boxes).map((box) => ({
        box,
        states: positionsFrom(level, (next) => missing(level, next).every((square) => square === box)),
      }));
      for (const target of markedSquares(level.floor)) {
        const able = ranges.filter(({ states }) => states.some(({ boxes }) => boxes[target]));
        const expected = level.boxes[target] ? [target] : able.map(({ box }) => box);
        expect(boxesThatReach(new Position(level), target)).toEqual(expected);
      }
      expect(boxesThatReach(new Position(level), 0)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

describe('a walk through boxes', () => {
  const walkOn = (picture, x, y) => {
    const level = levelOf(picture);
    const steps = walkThrough(new Position(level), squareAt(level, x, y));
    return steps && lurdOf(steps);
  };

  test('it pushes a box aside and back', () => {
    expect(walkOn('#######|###---#|#@$---#|###--.#|#######', 5, 2)).toBe('RRurrdLLrr');
  });

  test('it does not solve the level on the way', () => {
    expect(walkOn('#######|###---#|#@$.--#|###---#|#######', 5, 2)).toBeNull();
    expect(walkOn('#######|###---#|#@*---#|###---#|#######', 5, 2)).toBeNull();
  });

  test('it gets wherever moving one box at a time and back can, and pushes only where it has to', () => {
    let pushing = 0;
    fc.assert(
      fc.property(smallLevels(6, 7), ({ level }) => {
        const isSolved = ({ boxes }) => boxes.every((box, square) => box === level.goals[square]);
        const isOneAway = (next, state) =>
          new Set([...missing(level, next), ...missing(level, state)]).size <= 1 && !isSolved(next);
        const reaches = positionsFrom(level, isOneAway)
          .filter((state) => missing(level, state).length === 0)
          .map((state) => reachOf(level, state));
        for (const target of markedSquares(level.floor)) {
          const position = new Position(level);
          const plain = walkPath(position, target);
          const steps = walkThrough(position, target);
          expect(steps !== null).toBe(reaches.some((reach) => reach[target]));
          if (plain) expect(steps).toEqual(plain);
          if (plain || !steps) continue;
          pushing++;
          expect(steps.map((step) => !position.isSolved && position.tryMove(...vectorOf(step)))).toEqual(
            steps,
          );
          expect(position).toMatchObject({ player: target, boxes: level.boxes });
        }
      }),
      { numRuns: 200 },
    );
    expect(pushing).toBeGreaterThan(0);
  });
});
