import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, mergeRecords } from '../../../../src/shared/progress/merge';
import { parseRecord } from '../../../../src/shared/progress/parse-record';
import { fromRecord } from '../../../../src/shared/progress/progress';
import { Game } from '../../../../src/shared/sokoban/game';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { levelOf } from '../../../support/boards';
import { linesOf, recordOf, scripts } from '../../../support/progress';

const ROOM = '#######|#@----#|#-$-$-#|#--#--#|#-..--#|#######';
const CORRIDOR = '#######|#@-$-.#|#######';
const SOLUTIONS = [0, 1, 2, 3].map((turns) => recordOf(CORRIDOR, `${'rl'.repeat(turns)}rrr`).solutions[0]);

const corridor = (script: string, more = {}) => ({ ...recordOf(CORRIDOR, script), ...more });
const solutionsOf = ({ solutions }) => solutions.map(({ lurd }) => lurd).sort();
/** A line that another goes on from is part of that one. */
const endsOf = ({ history }) =>
  [...new Set(linesOf(history))]
    .filter((line, _, all) => !all.some((other) => other !== line && other.startsWith(line)))
    .sort();
const contentOf = (record) => [solutionsOf(record), endsOf(record)];
const withSolutions = (record, solutions) => applyChanges(record, record, { ...record, solutions });

/** A record in which each of these solutions has been added, or deleted if it was there. */
const records = fc
  .tuple(scripts, fc.array(fc.constantFrom(...SOLUTIONS), { maxLength: 8 }))
  .map(([script, toggled]) =>
    toggled.reduce(
      (record, solution) => {
        const others = record.solutions.filter(({ lurd }) => lurd !== solution.lurd);
        return withSolutions(
          record,
          others.length < record.solutions.length ? others : [...others, solution],
        );
      },
      corridor(script, { solutions: [] }),
    ),
  );

test('gives the same solutions and lines in any order, and adds nothing the second time', () => {
  fc.assert(
    fc.property(records, records, records, (a, b, c) => {
      const merged = mergeRecords(a, b);
      expect(contentOf(mergeRecords(b, a))).toEqual(contentOf(merged));
      for (const again of [a, b, merged]) expect(mergeRecords(merged, again)).toEqual(merged);
      expect(contentOf(mergeRecords(merged, c))).toEqual(contentOf(mergeRecords(a, mergeRecords(b, c))));
      expect(parseRecord(JSON.parse(JSON.stringify(merged)))).toEqual({ ok: true, value: merged });
    }),
  );
});

test('loses no line of either side, and keeps our position', () => {
  fc.assert(
    fc.property(scripts, scripts, (one, other) => {
      const [ours, theirs] = [recordOf(ROOM, one), recordOf(ROOM, other)];
      const merged = mergeRecords(ours, theirs);
      for (const line of [...linesOf(ours.history), ...linesOf(theirs.history)])
        expect(linesOf(merged.history).some((kept) => kept.startsWith(line))).toBe(true);
      const leading = ours.history.runs.length > 0 ? ours : theirs;
      const level = levelOf(ROOM);
      const movesOf = (record) =>
        new Game(level, { history: fromRecord(record, puzzleOf(level)).history }).lurd();
      expect(movesOf(merged)).toBe(movesOf(leading));
    }),
  );
});

test('keeps the solutions, names and notes of both', () => {
  const ours = recordOf(CORRIDOR, 'rrr', { note: 'Mine' });
  const theirs = recordOf(CORRIDOR, 'rlrrr', { note: 'Theirs' });
  theirs.solutions.push({ ...ours.solutions[0], name: 'Short', help: 'hint' });
  const merged = mergeRecords(ours, theirs);
  expect(merged.solutions).toMatchObject([{ name: 'Short', help: null }, { name: null }]);
  expect(mergeRecords(merged, theirs).note).toBe('Mine\n\nTheirs');
});

test('a deleted solution stays deleted, until it is brought back or found again', () => {
  const [first, second] = SOLUTIONS;
  const shared = corridor('', { solutions: [first] });
  const [deleted, elsewhere] = [withSolutions(shared, []), withSolutions(shared, [first, second])];
  for (const merged of [mergeRecords(deleted, elsewhere), mergeRecords(elsewhere, deleted)])
    expect(merged.solutions).toEqual([second]);
  const revived = withSolutions(deleted, [first]);
  for (const merged of [mergeRecords(deleted, revived), mergeRecords(revived, deleted)])
    expect(merged.solutions).toEqual([first]);
});

test('a deletion spares what was made anew elsewhere', () => {
  const [first] = SOLUTIONS;
  const made = corridor('', { solutions: [first], labels: [{ at: [0, 0], text: 'A' }] });
  const deleted = applyChanges(made, made, corridor(''));
  const anew = { solutions: [{ ...first, foundAt: 2 }], labels: [{ at: [0, 0], text: 'last' }] };
  expect(mergeRecords(deleted, corridor('', anew))).toMatchObject(anew);
  expect(mergeRecords(deleted, made)).toMatchObject({ solutions: [], labels: [] });
});

test('a paragraph of the note that one side has gone on with stands once', () => {
  const [older, newer] = ['Plan\n\ngo left', 'Plan\n\ngo left first'].map((note) => corridor('', { note }));
  expect([mergeRecords(older, newer).note, mergeRecords(newer, older).note]).toEqual([
    newer.note,
    newer.note,
  ]);
  expect(applyChanges(newer, newer, older).note).toBe(older.note);
});

test('a deletion is stored as the 64-bit FNV-1a of what was deleted', () => {
  const record = corridor('', { bookmarks: [{ lurd: 'a', name: null }] });
  expect(applyChanges(record, record, { ...record, bookmarks: [] }).deletions).toEqual({
    'bookmarks:af63dc4c8601ec8c': 1,
  });
});

test('what the player did is carried over to a record that has grown meanwhile', () => {
  const [first, second, third] = SOLUTIONS;
  const before = corridor('rl<<rr', { solutions: [first], note: 'Old' });
  const grown = mergeRecords(before, corridor('rlrl', { solutions: [second] }));
  const after = corridor('r', { solutions: [third], note: 'New' });
  const result = applyChanges(grown, before, after);
  expect([result.solutions, endsOf(result), result.note]).toEqual([
    [third, second],
    endsOf(corridor('rlrl')),
    'New',
  ]);
});
