import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOwn } from '../../../../src/shared/progress/credit';
import { applyChanges, mergeRecords } from '../../../../src/shared/progress/merge';
import { parseRecord } from '../../../../src/shared/progress/parse-record';
import { hasWork } from '../../../../src/shared/progress/progress';
import { withImported, withoutChange, withoutOwnWork } from '../../../../src/shared/progress/revisions';
import { linesOf, recordOf } from '../../../support/progress';
import { fullRecords, ROOM, seenOf } from '../../../support/random-progress';

/** These only ever move on. */
function undoable({ playedAt: _, favourite, ...record }) {
  return { ...seenOf(record), isFavourite: favourite?.isSet ?? false };
}

test('an import loses nothing, and undoing it gives the record as it was', () => {
  fc.assert(
    fc.property(fullRecords, fullRecords, (before, incoming) => {
      const after = withImported(before, incoming);
      for (const own of before.solutions.filter(isOwn)) expect(after.solutions).toContainEqual(own);
      for (const line of linesOf(before.history))
        expect(linesOf(after.history).some((kept) => kept.startsWith(line))).toBe(true);
      expect(parseRecord(after).ok).toBe(true);
      const undone = withoutChange(after, { before, after });
      expect(undoable(undone)).toEqual(undoable(before));
      expect(undoable(withoutChange(undone, { before: after, after: undone }))).toEqual(undoable(after));
    }),
  );
});

test('a reset leaves only what others made, outlasts a merge, and can be undone', () => {
  fc.assert(
    fc.property(fullRecords, (before) => {
      const after = withoutOwnWork(before);
      const others = before.solutions.filter((solution) => !isOwn(solution));
      expect(seenOf(after).solutions).toEqual(seenOf({ ...before, solutions: others }).solutions);
      expect(hasWork({ ...after, solutions: [], favourite: undefined })).toBe(false);
      expect(mergeRecords(after, before).solutions.some(isOwn)).toBe(false);
      expect(undoable(withoutChange(after, { before, after }))).toEqual(undoable(before));
    }),
  );
});

test('an undo keeps what was played since', () => {
  const before = recordOf(ROOM, '');
  const after = withImported(before, recordOf(ROOM, 'drurd'));
  const [found] = recordOf(ROOM, 'rdldr').solutions;
  const later = applyChanges(after, after, { ...after, solutions: [...after.solutions, found] });
  expect(withoutChange(later, { before, after }).solutions).toEqual([found]);
});

test('who made a solution is the same after a merge in either order', () => {
  const creditsOf = (record) => seenOf(record).solutions.map(({ lurd, maker, help }) => [lurd, maker, help]);
  fc.assert(
    fc.property(fullRecords, fullRecords, (a, b) => {
      expect(creditsOf(mergeRecords(a, b))).toEqual(creditsOf(mergeRecords(b, a)));
    }),
  );
});
