import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPack } from '../../../../src/main/files/pack-files';
import { mergeBackup, writeBackup } from '../../../../src/main/progress/backup';
import { readMarks } from '../../../../src/main/progress/marks';
import { marksOfPack } from '../../../../src/main/progress/pack-progress';
import { identityOf, recordPath } from '../../../../src/main/progress/record-files';
import { defaultSettings, parseSettings } from '../../../../src/main/settings/settings-schema';
import { UNKNOWN_MAKER } from '../../../../src/shared/progress/credit';
import { fromRecord } from '../../../../src/shared/progress/progress';
import { spellScore } from '../../../../src/shared/progress/ranking';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { levelOf } from '../../../support/boards';
import { sokoban } from '../../../support/command-line';
import { dataFolderAt, filesIn } from '../../../support/data-folder';
import { linesOf, scratchFolder } from '../../../support/progress';
import { homeOfRelease, RELEASE, readReleaseJson } from '../../../support/release';

const { levels } = (await readPack(join(RELEASE, 'packs'))).value;
const { records } = readReleaseJson('backup.json');

const inItsFolder = () => dataFolderAt(homeOfRelease(scratchFolder()));

async function mergedInto(data, backup = join(RELEASE, 'backup.json')) {
  expect(await mergeBackup(data, backup, expect.unreachable)).toEqual({
    ok: true,
    value: { levels: 15, skipped: [] },
  });
  return data;
}

async function inABackupOfToday() {
  const path = join(scratchFolder(), 'backup.json');
  await writeBackup(inItsFolder(), path);
  return mergedInto(dataFolderAt(scratchFolder()), path);
}

async function progressOn({ progress }, title: string) {
  const puzzle = puzzleOf(levelOf(levels.find((level) => level.title === title).board));
  return fromRecord(await progress.load(puzzle.board), puzzle);
}

/** Each solution as its number of moves, its maker and its help. */
const CREDITS = {
  Unaided: [[2, 'player', null]],
  'With a hint': [[3, 'player', 'hint']],
  'From a saved game': [[4, 'player', null]],
  "From a file's start": [[7, 'player', 'file']],
  'By the solver': [[5, 'solver', 'solver']],
  'Own, optimised': [
    [8, 'player', null],
    [6, 'player', 'optimizer'],
  ],
  "A file's, optimised": [[7, UNKNOWN_MAKER, 'optimizer']],
  'By the solver, then by hand': [[8, 'player', null]],
  "From the solver's start": [
    [3, 'solver', 'solver'],
    [5, 'player', 'solver'],
  ],
  "Own, and the solver's": [
    [11, 'player', null],
    [9, 'solver', 'solver'],
  ],
  "A file's, replayed": [],
  'Own, optimised and deleted': [[11, 'player', 'optimizer']],
};

describe.each([
  ['its data folder', inItsFolder],
  ['its backup', () => mergedInto(dataFolderAt(scratchFolder()))],
  ['its backup, merged into its data folder', () => mergedInto(inItsFolder())],
  ['a new backup of its data folder', inABackupOfToday],
])('of the first release’s progress, %s', (_source, open) => {
  test('gives every record whole', async () => {
    const data = await open();
    for (const stored of records) {
      const solutions = stored.solutions.map(({ help: _help, ...solution }) => solution);
      expect(await data.progress.load(stored.board)).toMatchObject({ ...stored, version: 2, solutions });
    }
    expect([records.length, data.heard]).toEqual([15, []]);
  });

  test('gives each solution its maker', async () => {
    const data = await open();
    for (const [title, credits] of Object.entries(CREDITS)) {
      const { solutions } = await progressOn(data, title);
      expect(
        solutions.map(({ lurd, maker, help }) => [lurd.length, maker, help]),
        title,
      ).toEqual(credits);
    }
  });

  test('marks as solved just the levels that the player finished', async () => {
    const { marks } = await marksOfPack((await open()).path, levels);
    const bests = marks.sort(([a], [b]) => a - b).map(([, { best }]) => (best ? spellScore(best) : '-'));
    expect(bests.join(' ')).toBe('2/1 3/2 4/3 7/2 - 6/5 - 8/7 5/3 11/8 - 11/10 -');
  });
});

test('of the levels that its summary ticks, only those that a program solved lose the tick', async () => {
  const marks = await readMarks(inItsFolder().path);
  const ticked = Object.entries(readReleaseJson('data/progress/summary.json')).flatMap(
    ([identity, { mark }]) => (mark.best ? identity : []),
  );
  const titleOf = (identity: string) =>
    levels.find(({ board }) => identityOf(puzzleOf(levelOf(board)).board) === identity)?.title;
  const lost = ticked.filter((identity) => !marks.get(identity).best);
  expect([ticked.length, lost.map(titleOf).sort()]).toEqual([13, ["A file's, optimised", 'By the solver']]);
});

test('unfinished work lies on the level as it was left', async () => {
  const progress = await progressOn(inItsFolder(), 'Unfinished');
  expect([linesOf(progress.history), linesOf(progress.reverseHistory)]).toEqual([
    ['dR', 'rDDuurrrdL'],
    ['rddU'],
  ]);
  expect(progress).toMatchObject({
    history: { runs: [{ name: null }, { name: 'Main idea' }], depth: 3 },
    bookmarks: [{ lurd: 'rD', name: 'Halfway' }],
    labels: [{ at: [2, 4], text: '1' }],
    arrows: [{ from: [4, 2], to: [3, 4] }],
    note: 'Left box first.',
  });
});

test('a record stays as it is until it is saved, and then keeps its makers', async () => {
  const data = inItsFolder();
  const before = filesIn(data.progress.folder);
  for (const { board } of records) await data.progress.load(board);
  await data.progress.flush();
  expect(filesIn(data.progress.folder)).toEqual(before);
  for (const { board } of records) {
    const changed = { ...(await data.progress.load(board)), note: 'Seen again' };
    await data.progress.save(changed);
    const path = recordPath(data.progress.folder, identityOf(board));
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(changed);
  }
});

test('every one of its settings holds', () => {
  const stored = readReleaseJson('data/settings.json');
  expect(parseSettings(stored, defaultSettings(''))).toMatchObject({ settings: stored, rejected: [] });
});

test('the library has its recent, pasted and generated packs, and a folder among them is one pack', () => {
  const { stdout, stderr } = sokoban(['library', 'list', '--json', `--user-data-dir=${inItsFolder().path}`]);
  const packs = JSON.parse(stdout).packs.filter(({ path, solved }) => path !== null || solved > 0);
  expect([packs.map(({ title, solved, levels }) => `${title} ${solved}/${levels}`).sort(), stderr]).toEqual([
    ['First Steps 1/21', 'Generated Levels 0/1', 'Mine 0/3', 'Pasted Levels 1/1', 'packs 9/13'],
    '',
  ]);
});
