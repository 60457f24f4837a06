import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MatchingCheck } from '../../../../../src/shared/sokoban/deadlocks/matching';
import { markedSquares } from '../../../../../src/shared/sokoban/grid';
import { explore } from '../../../../support/exhaustive';
import { smallLevels } from '../../../../support/random-levels';

function goalsReachedAlone(level, box) {
  const boxes = level.boxes.map((_, square) => Number(square === box));
  const ends = [...explore(level, [{ boxes, player: level.player }], 'push').values()];
  return markedSquares(level.goals).filter((goal) => ends.some((end) => end.boxes[goal]));
}

function canAssign([choices, ...rest], taken = []) {
  return !choices || choices.some((goal) => !taken.includes(goal) && canAssign(rest, [...taken, goal]));
}

test('it fails exactly when no assignment exists, and marks more boxes than they have goals', () => {
  const outcomes = { matched: 0, unmatched: 0 };
  const property = fc.property(smallLevels(7, 6), ({ level }) => {
    // A box that can reach no goal at all would decide nearly every case.
    const squares = markedSquares(level.boxes).filter((box) => goalsReachedAlone(level, box).length > 0);
    const boxes = level.boxes.map((_, square) => Number(squares.includes(square)));
    const goalsOf = (box) => goalsReachedAlone(level, box);
    const found = new MatchingCheck(level).find(boxes, level.player);
    expect(found === null).toBe(canAssign(squares.map(goalsOf)));
    if (found) expect(new Set(found.flatMap(goalsOf)).size).toBeLessThan(found.length);
    outcomes[found ? 'unmatched' : 'matched']++;
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 200) });
  expect(Math.min(outcomes.matched, outcomes.unmatched)).toBeGreaterThan(10);
});
