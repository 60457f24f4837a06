import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE, PositionTable } from '../../../../src/shared/base/search-collections';

function candidates(table: PositionTable, hash: number) {
  const found = [];
  for (let position = table.first(hash); position !== NONE; position = table.next(hash)) found.push(position);
  return found.sort((a, b) => a - b);
}

test('a position table gives every position with a hash and no other, as it grows and after it is cleared', () => {
  const hashLists = fc.array(fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 100, size: 'max' }));
  fc.assert(
    fc.property(hashLists, (rounds) => {
      const table = new PositionTable(2);
      for (const hashes of rounds) {
        table.clear();
        for (const [position, hash] of hashes.entries()) table.add(hash, position);
        for (let hash = -20; hash <= 20; hash++)
          expect(candidates(table, hash)).toEqual([...hashes.keys()].filter((each) => hashes[each] === hash));
      }
    }),
    { numRuns: 30 },
  );
});
