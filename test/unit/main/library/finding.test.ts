import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Library } from '../../../../src/main/library/library';
import { identityOf } from '../../../../src/main/progress/record-files';
import { fold } from '../../../../src/shared/library/search-text';
import type { LevelQuery } from '../../../../src/shared/library/shelf';
import { ORIENTATIONS, orientRows } from '../../../../src/shared/sokoban/orientation';
import { rows } from '../../../support/boards';
import { corridor, corridors, EVERY_LEVEL, Home } from '../../../support/library';
import { recordOf } from '../../../support/progress';

const titled = (board: string, title: string, more = '') => `${board}\nTitle: ${title}\n${more}\n`;
const played = (pushes: number, moves: string, { playedAt, favourite, ...more } = {}) => ({
  ...recordOf(corridor(pushes).split('\n'), moves, more),
  playedAt,
  favourite,
});
const find = (library: Library, query: Partial<LevelQuery>) =>
  library.find({ ...EVERY_LEVEL, ...query }).levels.map(({ title }) => title);

test('every word is looked for in the pack, the title, the author and the notes', async () => {
  const home = new Home({
    'a.sok': `Collection: École d’été\nAuthor: Søren Łoś\n\n${[
      titled(corridor(1), 'Straße'),
      titled(corridor(2), 'ΟΔΟΣ', 'Author: Ёжик\n'),
      titled(corridor(3), '失落的城市', 'A tight squeeze (really).\n'),
    ].join('')}`,
    'b.sok': `Collection: Other\n\n${titled(corridor(4), 'Ｗｉｄｅ')}${titled(corridor(5), 'Tight')}`,
  });
  home.store(played(4, '', { note: 'Try the CAFÉ first' }));
  const library = await home.library('a.sok', 'b.sok');
  const hits = {
    "ECOLE d'ete": ['Straße', 'ΟΔΟΣ', '失落的城市'],
    'e\u0301cole tight': ['失落的城市'],
    ' soren   los ': ['Straße', '失落的城市'],
    STRASSE: ['Straße'],
    οδός: ['ΟΔΟΣ'],
    ежик: ['ΟΔΟΣ'],
    城市: ['失落的城市'],
    wide: ['Ｗｉｄｅ'],
    cafe: ['Ｗｉｄｅ'],
    tight: ['失落的城市', 'Tight'],
    '(really).': ['失落的城市'],
    'other 2': ['Tight'],
    '.*': [],
    'strasse tight': [],
  };
  for (const [text, titles] of Object.entries(hits)) expect(find(library, { text }), text).toEqual(titles);
  expect(find(library, { text: 'tight', source: home.path('b.sok') })).toEqual(['Tight']);
});

test('a search gives, page by page, what looking at each level would', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'aAéEßжЖ城𠮷'), minLength: 1, maxLength: 3 });
  const titles = fc.array(word, { minLength: 1, maxLength: 150, size: 'max' });
  await fc.assert(
    fc.asyncProperty(titles, fc.array(word, { minLength: 5 }), async (titles, texts) => {
      const home = new Home({ '-.sok': titles.map((title) => titled(corridor(1), title)).join('') });
      const library = await home.library('-.sok');
      for (const text of texts) {
        const expected = titles.filter((title) => fold(title).includes(fold(text)));
        const pages = [0, 50, 100].map((start) => library.find({ ...EVERY_LEVEL, text }, start, 50));
        expect(pages.flatMap(({ levels }) => levels.map(({ title }) => title))).toEqual(expected);
        expect(pages[2].total).toBe(expected.length);
      }
    }),
    { numRuns: 15 },
  );
});

async function withProgress() {
  const home = new Home({
    'packs/a.sok': [
      titled(corridor(3), 'Best'),
      titled(corridor(2), 'Beaten'),
      titled(corridor(4), 'Beaten in a file'),
      titled(corridor(6), 'Started'),
      titled(corridor(5), 'By the solver'),
      titled(rows('######|#@$$.#|#---.#|######').join('\n'), 'Untouched'),
      titled('#####\n#@$ #\n#####', 'Broken'),
    ].join(''),
  });
  const solution = (lurd: string, maker: string) => ({ lurd, name: null, foundAt: 1, maker, help: null });
  home.store(played(3, 'rrr', { playedAt: 3e6, favourite: { isSet: true, at: 1 } }));
  home.store(
    played(2, '', { playedAt: 4e6, solutions: [solution('RlrR', 'player'), solution('RR', 'solver')] }),
  );
  home.store(played(4, 'rlrrrr', { playedAt: 1e6 }));
  home.store(played(6, 'rr', { playedAt: 2e6 }));
  home.store(played(5, '', { solutions: [solution('RRRRR', 'solver')] }));
  return { home, library: await home.library('packs') };
}

test('the filters go by the player’s own progress', async () => {
  const { home, library } = await withProgress();
  expect(home.packsOf(library)).toEqual(['packs/a.sok 3/7']);
  expect(find(library, { filter: 'solved' })).toEqual(['Best', 'Beaten', 'Beaten in a file']);
  expect(find(library, { filter: 'unsolved' })).toEqual(['Started', 'By the solver', 'Untouched']);
  expect(find(library, { filter: 'started' })).toEqual(['Started']);
  expect(find(library, { filter: 'favourites' })).toEqual(['Best']);
  expect(find(library, { filter: 'solved', text: 'beaten' })).toHaveLength(2);
  expect(find(library, { filter: 'improvable' })).toEqual(['Beaten']);

  home.write('packs/b.sok', `${corridor(4)}\n\nSolution\nRRRR\n\n${corridor(3)}\n\nSolution\nRRR\n`);
  await library.refresh();
  const improvable = library.find({ ...EVERY_LEVEL, filter: 'improvable', text: 'beaten' }).levels;
  expect(improvable.map(({ better }) => better.moves)).toEqual([2, 4]);
  expect(find(library, { filter: 'improvable' })).not.toContain('Best');
});

test('levels sort either way, with equal ones in their order and those without a value last', async () => {
  const { library } = await withProgress();
  const orders = {
    pack: ['1234567', '7654321'],
    size: ['7213654', '4536127'],
    boxes: ['1234567', '6123457'],
    moves: ['1234567', '3214567'],
    pushes: ['2134567', '3124567'],
    date: ['3412567', '2143567'],
  };
  for (const [order, expected] of Object.entries(orders)) {
    const numbers = [false, true].map((isDescending) =>
      library.find({ ...EVERY_LEVEL, order, isDescending }).levels.map(({ number }) => number),
    );
    expect(
      numbers.map((list) => list.join('')),
      order,
    ).toEqual(expected);
  }
});

test('the unfinished levels come the latest first, each once, in the pack that was played', async () => {
  const home = new Home({ 'packs/a.sok': corridors(2, 3, 4, 5), 'packs/b.sok': corridors(3) });
  home.settings.recentPacks = [{ source: home.path('packs/b.sok'), title: 'b', level: 1 }];
  for (const [pushes, playedAt] of [
    [2, 1e6],
    [3, 3e6],
    [4, 2e6],
  ])
    home.store(played(pushes, 'r', { playedAt }));
  const library = await home.library('packs');
  const unfinished = () => library.shelf.unfinished.map(({ pack, number }) => `${pack} ${number}`);
  expect(unfinished()).toEqual(['b 1', 'a 3', 'a 1']);

  const finished = played(4, 'rrrr');
  home.store(finished);
  await library.refreshMarks([identityOf(finished.board)]);
  expect([unfinished(), home.packsOf(library)[0]]).toEqual([['b 1', 'a 1'], 'packs/a.sok 1/4']);
  rmSync(home.path('data/progress'), { recursive: true });
  await library.refreshMarks();
  expect([unfinished(), home.packsOf(library)[0]]).toEqual([[], 'packs/a.sok 0/4']);
});

test('copies of a puzzle are found however they are turned, mirrored or decorated', async () => {
  const board = rows('######|#@$-.#|#--###|######');
  const turned = ORIENTATIONS.map((way) => orientRows(way, { width: 6, height: 4 }, board));
  const decorated = rows('--#########|--#@$-.#*##|--#--######|--####');
  const broken = '#####\n#@$ #\n#####';
  const home = new Home({
    'packs/a.sok': [corridor(1), ...turned.map((each) => each.join('\n')), broken].join('\n\n'),
    'packs/b.sok': [decorated.join('\n'), corridor(2), broken, '#####\n#.$@#\n#####'].join('\n\n'),
  });
  const library = await home.library('packs');
  const placesOf = (levels) => levels.map(({ pack, number }) => pack + number).join(' ');
  const copies = 'a2 a3 a4 a5 a6 a7 a8 a9 b1';
  for (const each of [...turned, decorated]) expect(placesOf(library.copiesOf(each))).toBe(copies);
  expect(library.copiesOf(rows('######|#-$-.#|#@-###|######'))).toEqual([]);
  expect(library.copiesOf(broken.split('\n'))).toEqual([]);
  expect(placesOf(library.find({ ...EVERY_LEVEL, filter: 'duplicates' }).levels)).toBe(`a1 b4 ${copies}`);
});
