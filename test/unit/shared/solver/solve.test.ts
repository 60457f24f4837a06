import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Position } from '../../../../src/shared/sokoban/position';
import { replay } from '../../../../src/shared/sokoban/replay';
import { STRATEGY_COUNT, solve } from '../../../../src/shared/solver/solve';
import { keyOf, solvablePositions, successors } from '../../../support/exhaustive';
import { smallLevels } from '../../../support/random-levels';

describe('solve', () => {
  it('agrees with exhaustive search on random levels', () => {
    fc.assert(
      fc.property(smallLevels(5, 3), fc.nat(STRATEGY_COUNT - 1), ({ level }, strategy) => {
        const solvable = solvablePositions(level);
        const isSolvable = successors(level, level, 'push').some((next) => solvable.has(keyOf(level, next)));
        const answer = solve(new Position(level), { seconds: 20 }, strategy);
        expect(answer.status).toBe(isSolvable ? 'solved' : 'unsolvable');
        if (answer.status === 'solved') expect(replay(level, answer.lurd).solved).toBe(true);
      }),
    );
  });
});
