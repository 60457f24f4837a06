import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { plainLevelsIn } from '../../../../src/main/library/census';
import { NO_CONTENTS } from '../../../../src/main/library/contents';
import { scanLibrary } from '../../../../src/main/library/scan';
import { xmlLevel, xmlPack } from '../../../support/boards';
import { corridor, corridors, Home } from '../../../support/library';
import { packOf } from '../../../support/packs';
import { inWords } from '../../../support/words';

/** With an index that has one file of a drive, as `was` describes it. */
async function scan(home: Home, was: { device: number; levels: number }) {
  const updates = [];
  const result = await scanLibrary(
    {
      dataFolder: home.dataFolder,
      shippedFolder: 'levels',
      contents: { ...NO_CONTENTS, roots: [home.path('drive'), home.path('packs')] },
      encodings: [],
      known: new Map([[home.path('drive/a.sok'), { stamp: '', ...was }]]),
      added: [],
    },
    (update) => updates.push(update),
  );
  return { survey: updates[0].survey, stop: inWords(result.value) };
}

test('an empty folder where a drive was mounted greys its packs', async () => {
  const home = new Home();
  mkdirSync(home.path('drive'));
  const { survey } = await scan(home, { device: statSync(home.folder).dev + 2 ** 20, levels: 1 });
  expect(survey).toMatchObject({ missing: [home.path('drive/a.sok')], dropped: [] });
});

test('the library holds 1,000,000 levels besides those that ship, and stops at the file with more', async () => {
  const home = new Home({ 'packs/b.sok': corridors(1), 'packs/c.sok.gz': gzipSync(corridors(2, 3)) });
  expect((await scan(home, { device: -1, levels: 999_997 })).stop).toBe(null);
  expect((await scan(home, { device: -1, levels: 999_998 })).stop).toEqual({
    path: home.path('packs/c.sok.gz'),
    cause: expect.stringContaining('1,000,000 levels'),
  });
});

test('a folder of more than 1,000,000 levels is refused unread, and the library stays as it was', async () => {
  const home = new Home({ 'packs/in/a.sok': corridors(1) });
  await home.library('packs/in');
  for (let file = 0; file < 8; file++) home.write(`packs/${file}.sok`, `${corridor(1)}\n\n`.repeat(125_000));
  await expect(home.library('packs')).rejects.toThrow(/packs to the library: .*1,000,000 levels/);
  const library = await home.library();
  expect([home.packsOf(library), home.problemsOf(library), home.reads]).toEqual([
    ['packs/in/a.sok 0/1'],
    [],
    1,
  ]);
});

test.each([
  ['text', corridors(1, 2, 3).replaceAll('\n', '\r\n')],
  [
    'a board in a comment',
    `${corridor(1)}\nComment: no block\n\n${corridor(2)}\nComment:\n${corridor(3)}\nComment-End:\n`,
  ],
  ['XML', readFileSync('levels/first-steps.xml', 'utf8')],
  ['a level in an XML comment', xmlPack(['<!-- <Level Id="A"> -->', xmlLevel('B', '#####|#@$.#|#####')])],
])('the quick count of levels agrees with the reading of %s', (_name, content) => {
  expect(plainLevelsIn(Buffer.from(content))).toBe(packOf(content).levels.length);
});
