import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesForStars, movesOverLimit, parOf, starsFor } from '../../../../src/shared/progress/par';
import { rows } from '../../../support/boards';
import { packOf } from '../../../support/packs';

const level = { title: 'Hall', board: rows('######|#@-$.#|######'), maxMoves: null, solutions: [] };
const solutions = ['rlrR', 'rR'].map((lurd) => ({ title: '', lurd }));
const [shipped] = packOf(readFileSync('levels/first-steps.xml'), 'first-steps.xml').levels;

test('the par is MaxMoves, or else the proved fewest, or else the best in the file, or else there is none', () => {
  expect(parOf({ ...shipped, solutions, maxMoves: 9 })).toEqual({ moves: 9, source: 'limit' });
  expect(parOf(shipped)).toEqual({ moves: 3, source: 'proved' });
  expect(parOf({ ...level, solutions })).toEqual({ moves: 2, source: 'file' });
  expect(parOf(level)).toBeNull();
});

test('a level that only has the title of one that ships does not get its par', () => {
  expect(parOf({ ...level, title: shipped.title })).toBeNull();
  expect(parOf({ ...shipped, board: shipped.board.map((row) => row.replace('$ .', ' $.')) })).toBeNull();
});

test('three stars take the par, two take half as many moves again, and any solution earns one', () => {
  const stars = [14, 15, 16, 23, 24, 999].map((moves) => starsFor(moves, { moves: 15, source: 'file' }));
  expect(stars).toEqual([3, 3, 2, 2, 1, 1]);
});

test('what a star is said to need is exactly what earns it, and more moves never earn more', () => {
  const count = fc.integer({ min: 1, max: 5000 });
  fc.assert(
    fc.property(count, count, (parMoves, moves) => {
      const par = { moves: parMoves, source: 'file' } as const;
      for (const stars of [2, 3]) {
        const most = movesForStars(stars, par);
        expect([starsFor(most, par), starsFor(most + 1, par)]).toEqual([stars, stars - 1]);
      }
      expect(starsFor(moves + 1, par)).toBeLessThanOrEqual(starsFor(moves, par));
    }),
  );
});

test('only MaxMoves is a limit to be over', () => {
  const pars = [
    { moves: 5, source: 'limit' },
    { moves: 9, source: 'limit' },
    { moves: 5, source: 'file' },
    null,
  ];
  expect(pars.map((par) => movesOverLimit(7, par))).toEqual([2, 0, 0, 0]);
});
