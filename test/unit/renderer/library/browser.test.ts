import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Browser, THE_SHELF } from '../../../../src/renderer/library/browser/browser';
import { PAGE_SIZE, Pages } from '../../../../src/renderer/library/browser/pages';
import { isWithin, keyOf, sectionsOf, trailOf } from '../../../../src/renderer/library/browser/shelves';
import { spokenNameOf } from '../../../../src/renderer/library/browser/words';
import type { FoundLevel, LevelQuery, Shelf, ShelvedPack } from '../../../../src/shared/library/shelf';

const GAME = { title: 'Gomoku', cover: () => ({ width: 0, height: 0, shapes: [] }), play() {} };
const ALL: LevelQuery = { ...THE_SHELF, filter: 'all' };

function packAt(source: string, more: Partial<ShelvedPack> = {}): ShelvedPack {
  const [, folder, title] = /(.*)[/:](.*)/.exec(source);
  const facts = { author: null, levels: 50, solved: 37, cover: null, isMissing: false };
  return { source, kind: 'file', folder, title, ...facts, ...more };
}

function levelAt(number: number, more: Partial<FoundLevel> = {}): FoundLevel {
  const place = { source: '/a/Halls', pack: 'Halls', number, title: `Hall ${number}`, isMissing: false };
  const facts = { author: null, board: [], width: 7, height: 5, boxes: 1, mark: null, better: null };
  return { ...place, ...facts, puzzle: String(number), ...more };
}

function shelfOf(...sources: string[]): Shelf {
  const packs = sources.map((source) => packAt(source));
  return { packs, roots: [], problems: [], unfinished: [], reading: null };
}

/** Its levels are found by the digits of their numbers. Each answer waits for its turn in `answers`, if that is set. */
class FakeLibrary {
  shelf = shelfOf('/a/École', '/a/Halls');
  levels = Array.from({ length: 1000 }, (_, index) => levelAt(index + 1));
  starts: number[] = [];
  answers: (() => void)[] | null = null;

  readShelf = async () => this.shelf;

  findLevels = async ({ text }: LevelQuery, start: number, count: number) => {
    const found = this.levels.filter(({ number }) => String(number).includes(text));
    this.starts.push(start);
    if (this.answers) await new Promise<void>((answer) => this.answers.push(answer));
    return { total: found.length, levels: found.slice(start, start + count) };
  };
}

async function openBrowser() {
  const library = new FakeLibrary();
  const browser = new Browser(library, []);
  await browser.refresh();
  return { library, browser, activeKey: async () => keyOf(await browser.activeItem()) };
}

describe('the shelf', () => {
  test('has one row to continue, the built-in packs and games, a section for each folder, and the bad files', () => {
    const shelf = shelfOf('/a/one', '/a/two', '/a/b/three');
    shelf.packs.unshift(packAt('bundled:first', { kind: 'shipped' }));
    shelf.unfinished = [9, 4, 6].map((number) => levelAt(number));
    shelf.problems = [{ path: '/a/bad', cause: { code: 'verbatim', text: 'no' } }];
    expect(sectionsOf(shelf, [GAME], 2).map(({ kind, items }) => [kind, ...items.map(keyOf)])).toEqual([
      ['unfinished', '9 /a/Halls', '4 /a/Halls'],
      ['builtIn', 'bundled:first', 'Gomoku'],
      ['folder', '/a/one', '/a/two'],
      ['folder', '/a/b/three'],
      ['problems', '/a/bad'],
    ]);
  });

  test.for([
    ['/home/packs/old/1990', ['/home/packs/old', '/home/packs'], ['packs', 'old', '1990']],
    ['/home/packs2/old', ['/home/packs'], ['old']],
    ['D:\\Packs\\Old', ['D:\\'], ['D:', 'Packs', 'Old']],
  ])('names %s from the folder that was added', ([path, roots, trail]) => {
    expect(trailOf(path, roots)).toEqual(trail);
  });

  test('a folder holds itself and what is under it, and not a namesake', () => {
    const held = ['/a/b', '/a/b/c', '/a/bc', '/a'].map((path) => isWithin(path, '/a/b'));
    expect(held).toEqual([true, true, false, false]);
  });

  test('keeps the keys on their pack while others arrive, and on its neighbour once it goes', async () => {
    const { library, browser, activeKey } = await openBrowser();
    browser.activate(1);
    library.shelf = shelfOf('/a/Alps', '/a/École', '/a/Halls', '/a/Zoo');
    await browser.refresh();
    expect(await activeKey()).toBe('/a/Halls');
    library.shelf = shelfOf('/a/Alps', '/a/École', '/a/Zoo');
    await browser.refresh();
    expect(await activeKey()).toBe('/a/Zoo');
  });

  test('shows the first pack of a folder that is being added, unless the player has moved on', async () => {
    const { library, browser, activeKey } = await openBrowser();
    await browser.choose({ text: '1' });
    browser.awaitPacksFrom(['/b']);
    library.shelf = shelfOf('/a/Halls', '/b/New');
    await browser.refresh();
    expect(await activeKey()).toBe('/b/New');
    browser.awaitPacksFrom(['/c']);
    browser.activate(0);
    library.shelf = shelfOf('/a/Halls', '/b/New', '/c/Newer');
    await browser.refresh();
    expect(await activeKey()).toBe('/a/Halls');
  });
});

describe('a search', () => {
  test('finds packs whatever their case and accents, unless it is filtered', async () => {
    const { browser } = await openBrowser();
    await browser.choose({ text: ' ECOLE ' });
    expect(browser.packsFound.map(({ title }) => title)).toEqual(['École']);
    await browser.choose({ filter: 'solved' });
    expect(browser.packsFound).toEqual([]);
  });

  test('shows the answer to the last key, in whatever order the answers come', async () => {
    const { library, browser, activeKey } = await openBrowser();
    library.answers = [];
    const searches = ['7', '77', '777'].map((text) => browser.choose({ text }));
    const chosen = activeKey();
    for (const answer of library.answers.toReversed()) answer();
    await Promise.all(searches);
    expect([await chosen, browser.found.total]).toEqual(['777 /a/Halls', 1]);
  });

  test('keeps its place when the library changes, and starts at the top when it is sorted', async () => {
    const { library, browser, activeKey } = await openBrowser();
    await browser.choose({ filter: 'all' });
    browser.activate(500);
    browser.setInSight(495, 510);
    library.levels[500] = levelAt(501, { title: 'Renamed' });
    await browser.refresh();
    expect(browser.itemAt(browser.active)).toMatchObject({ level: { title: 'Renamed' } });
    await browser.sortBy('size');
    expect(await activeKey()).toBe('1 /a/Halls');
  });

  test('sorts dates from the latest, and turns round at a second asking', async () => {
    const { browser } = await openBrowser();
    const ways = (['boxes', 'boxes', 'date', 'date'] as const).map((order) => {
      void browser.sortBy(order);
      return browser.choice.isDescending;
    });
    expect(ways).toEqual([false, true, true, false]);
  });

  test('is left step by step: first its text, then its pack and filter', async () => {
    const { browser } = await openBrowser();
    await browser.choose({ source: '/a/Halls', filter: 'solved', text: '7' });
    expect([browser.stepBack(), browser.choice.text, browser.choice.source]).toEqual([true, '', '/a/Halls']);
    expect([browser.stepBack(), browser.found]).toEqual([true, null]);
    expect(browser.stepBack()).toBe(false);
  });
});

describe('the pages of a search', () => {
  test('hold the right levels after any scrolling, and few others', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(960), { minLength: 1 }), async (tops) => {
        const library = new FakeLibrary();
        const pages = new Pages(ALL, library.findLevels);
        for (const top of tops) {
          await pages.load(top, top + 39);
          expect([pages.at(top), pages.at(top + 39)]).toEqual([levelAt(top + 1), levelAt(top + 40)]);
        }
        expect(library.levels.filter((_, index) => pages.at(index)).length).toBeLessThanOrEqual(
          6 * PAGE_SIZE,
        );
      }),
    ));

  test('are not asked for where a scroll has only passed', async () => {
    const library = new FakeLibrary();
    const pages = new Pages(ALL, library.findLevels);
    await Promise.all([0, 3, 6, 9].map((page) => pages.load(page * PAGE_SIZE, page * PAGE_SIZE + 9)));
    expect(library.starts).toEqual([0, 9 * PAGE_SIZE]);
  });
});

test('a screen reader is told all that a card shows', () => {
  const best = { moves: 30, pushes: 1, help: null };
  const mark = { best, others: null, isStarted: false, isFavourite: true, playedAt: 0, note: '' };
  const level = levelAt(3, { mark, better: { moves: 28, pushes: 1 } });
  const packs = [packAt('bundled:market-day.xml'), packAt('/a/Halls', { author: 'Ann', isMissing: true })];
  expect(packs.map((pack) => spokenNameOf({ kind: 'pack', pack }, false))).toEqual([
    'market-day.xml, Medium, 37 of 50 levels solved',
    'Halls, by Ann, 37 of 50 levels solved, Its drive or folder is not connected',
  ]);
  expect(spokenNameOf({ kind: 'level', level }, true)).toBe(
    '3 Hall 3, Halls, the same puzzle as the one before, solved in 30 moves and 1 push, A solution of 28 moves and 1 push is known, favourite, 7 × 5, 1 box',
  );
});
