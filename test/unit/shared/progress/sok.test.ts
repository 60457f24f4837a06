import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeSok } from '../../../../src/shared/packs/text/make-sok';
import { parseRecord } from '../../../../src/shared/progress/parse-record';
import { emptyRecord, fromRecord } from '../../../../src/shared/progress/progress';
import { withImported } from '../../../../src/shared/progress/revisions';
import { readProgress } from '../../../../src/shared/progress/sok/read';
import { withProgress } from '../../../../src/shared/progress/sok/write';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { ORIENTATIONS, orientRows } from '../../../../src/shared/sokoban/orientation';
import { levelOf, rows } from '../../../support/boards';
import { packOf } from '../../../support/packs';
import { linesOf, recordOf } from '../../../support/progress';
import { fullRecords, ROOM, seenOf } from '../../../support/random-progress';

const BOARD = rows(ROOM).join('\n');
const MINE = { maker: 'player', except: [] };

function exported(text: string, record) {
  const pack = packOf(text);
  const [entry] = pack.levels;
  return makeSok({ ...pack, levels: [withProgress(entry, levelOf(entry.board), record)] });
}

function read(text: string, claim = MINE) {
  const [entry] = packOf(text).levels;
  const level = levelOf(entry.board);
  const found = readProgress(entry, level, claim, 7);
  return { ...found, progress: fromRecord(found.record, puzzleOf(level)) };
}

function imported(text: string, claim = MINE) {
  const { record } = read(text, claim);
  return withImported(emptyRecord(record.board), record);
}

const creditsOf = ({ solutions }) => solutions.map(({ maker, help }) => [maker, help]);

test('what is exported imports as the same progress, however the pack has turned the level', () => {
  fc.assert(
    fc.property(fullRecords, fc.constantFrom(...ORIENTATIONS), (record, orientation) => {
      const turned = orientRows(orientation, { width: 6, height: 5 }, rows(ROOM)).join('\n');
      const text = exported(turned, record);
      expect(packOf(text).warnings).toEqual([]);
      const back = imported(text);
      expect(seenOf(back)).toEqual(seenOf(record));
      expect(parseRecord(back).ok).toBe(true);
      expect(withImported(back, read(text).record)).toEqual(back);
      // Exporting an export adds nothing to it.
      expect(seenOf(imported(exported(text, record)))).toEqual(seenOf(record));
    }),
    { numRuns: 60 },
  );
});

test('an export has the records that other programs know', () => {
  const record = recordOf(ROOM, 'dR!rd<', {
    solutions: [{ lurd: 'dRurD', name: null, foundAt: 5, maker: { name: 'Ann' }, help: null }],
    reverseHistory: read(`${BOARD}\n\nSnapshot\n[]d`).progress.reverseHistory,
  });
  const text = exported(BOARD, record);
  expect(text).toMatch(/^Solution 5\/2\ndRurD\n\nMaker: "Ann"$/m);
  expect(text).toMatch(/^SaveGame 2\/1\nr\*D$/m);
  expect(text).toMatch(/^SaveGame 1\/0\n\[d\]$/m);
});

test('solutions that only came with the pack stay in the export, and are no one’s progress', () => {
  const text = exported(`${BOARD}\n\nSolution\nrDldR\n`, recordOf(ROOM, 'drurd'));
  expect(packOf(text).levels[0].solutions.map(({ lurd }) => lurd)).toEqual(['rDldR', 'dRurD']);
  expect(read(text).progress.solutions.map(({ lurd }) => lurd)).toEqual(['dRurD']);
});

test('of a friend’s export only the solutions are taken, and those of third makers stay theirs', () => {
  const solutions = [
    { lurd: 'dRurD', name: null, foundAt: 1, maker: 'player', help: 'hint' },
    { lurd: 'rDldR', name: null, foundAt: 2, maker: 'solver', help: 'solver' },
  ];
  const text = exported(BOARD, recordOf(ROOM, 'd', { solutions, note: 'Private' }));
  const record = imported(text, { maker: { name: 'Ann' }, except: [] });
  expect(creditsOf(record)).toEqual([
    [{ name: 'Ann' }, 'hint'],
    ['solver', 'solver'],
  ]);
  expect([record.history.runs, record.note]).toEqual([[], '']);
});

test.each([
  ['Solution 5/2', null, null],
  ['Best Solution/Moves', null, null],
  ['Solution by Ann Lee', { name: 'Ann Lee' }, null],
  ['Solution (by moves)', null, null],
  ['Ann Lee', { name: 'Ann Lee' }, null],
  ['Solution 5/2 (YASS 2.151)', 'solver', 'solver'],
  ['Solution 5/2 (YASO 2.1 Optimizer)', null, 'optimizer'],
])('a solution titled %j names its maker and its help', (title, maker, help) => {
  const text = `${BOARD}\n\n${title}\ndRurD\n`;
  expect(read(text).guessedMakers).toEqual(maker ? [maker] : []);
  expect(creditsOf(imported(text))).toEqual([['player', help]]);
  expect(creditsOf(imported(text, { maker: 'player', except: [maker] }))).toEqual([
    [maker ?? 'player', help],
  ]);
});

test('a saved game becomes the line in play, with the moves that were undone', () => {
  const { progress, savedGames } = read(`${BOARD}\n\nSaveGame\nd*Ru\n`);
  expect([linesOf(progress.history), progress.history.depth, savedGames]).toEqual([['dRu'], 1, 1]);
});

test('a reverse snapshot becomes a reverse line, and a whole one a solution', () => {
  const corridor = '######\n#@ $.#\n######';
  expect(linesOf(read(`${corridor}\n\nSnapshot\n[]r\n`).progress.reverseHistory)).toEqual(['r']);
  const { progress } = read(`${corridor}\n\nReverse Solution\n[rr]Ll\n`);
  expect(progress.solutions.map(({ lurd }) => lurd)).toEqual(['rR']);
});

test('a record that is called a solution and stops short is not taken', () => {
  const { unfinished, progress } = read(`${BOARD}\n\nSolution 2/1\ndR\n`);
  expect([unfinished, progress.solutions, progress.history.runs]).toEqual([['Solution 2/1'], [], []]);
});
