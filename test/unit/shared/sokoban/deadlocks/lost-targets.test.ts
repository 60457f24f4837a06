import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DeadlockDetector } from '../../../../../src/shared/sokoban/deadlocks/detector';
import { lostTargets } from '../../../../../src/shared/sokoban/deadlocks/lost-targets';
import { lurdOf } from '../../../../../src/shared/sokoban/direction';
import { markedSquares } from '../../../../../src/shared/sokoban/grid';
import { searchBox } from '../../../../../src/shared/sokoban/paths/search-box';
import { Position } from '../../../../../src/shared/sokoban/position';
import { replay } from '../../../../../src/shared/sokoban/scores';
import { keyOf, solvablePositions } from '../../../../support/exhaustive';
import { pick, seededRandom, smallLevels } from '../../../../support/random-levels';

test('a target is marked just where the warning would come, and never where the level can still be solved', () => {
  const seen = new Set<number>();
  fc.assert(
    fc.property(smallLevels(6, 2), ({ level, seed }) => {
      const [box] = pick(seededRandom(seed), markedSquares(level.boxes), 1);
      const [detector, solvable] = [new DeadlockDetector(level), solvablePositions(level)];
      const search = searchBox(new Position(level), box, 'pushes', 'push');
      const lost = lostTargets(new Position(level), box, 'pushes', detector);
      expect(markedSquares(lost).filter((square) => !search.reachable[square])).toEqual([]);
      for (const target of markedSquares(search.reachable).filter((square) => square !== box)) {
        const { position } = replay(level, lurdOf(search.pathTo(target)));
        seen.add(lost[target]);
        expect(lost[target] === 1).toBe(detector.check(position) !== null);
        if (lost[target]) expect(solvable.has(keyOf(level, position))).toBe(false);
      }
    }),
  );
  expect(seen.size).toBe(2);
});
