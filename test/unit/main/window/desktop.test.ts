import { posix, win32 } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  FIRST_PACK,
  MAX_RECENT_PACKS,
  withFirstPack,
  withLatest,
} from '../../../../src/main/library/recent-list';
import { Failures } from '../../../../src/main/window/failures';
import { withAbsolutePath } from '../../../../src/main/window/launch-arguments';
import { menuTemplate } from '../../../../src/main/window/menu-template';

describe('withAbsolutePath', () => {
  it.each([
    [posix, '/home/ann', '../my packs/a.slc', '/home/my packs/a.slc'],
    [posix, '/home/ann', null, null],
    [win32, 'C:\\Users\\Ann', 'packs/a.slc', 'C:\\Users\\Ann\\packs\\a.slc'],
    [win32, 'C:\\Users\\Ann', 'D:\\a.slc', 'D:\\a.slc'],
    [win32, 'C:\\Users\\Ann', '\\\\server\\share\\a.slc', '\\\\server\\share\\a.slc'],
  ])('case %# resolves the file', (paths, folder, file, expected) => {
    expect(withAbsolutePath({ file, level: '2' }, folder, paths)).toEqual({ file: expected, level: '2' });
  });

  it('takes a file URL', () => {
    const { file } = withAbsolutePath({ file: 'my packs/é #1.slc', level: null }, process.cwd());
    expect(withAbsolutePath({ file: pathToFileURL(file).href, level: null }, '/').file).toBe(file);
  });
});

describe('the recent packs', () => {
  it('are the last few different ones, latest first, and always offer the first pack', () => {
    const sources = fc.array(fc.oneof(fc.nat(14).map(String), fc.constant(FIRST_PACK.source)), {
      size: 'medium',
    });
    fc.assert(
      fc.property(sources, (opened) => {
        const list = opened.reduce((packs, source) => withLatest(packs, { source, title: '' }), []);
        const expected = [...new Set(opened.toReversed())].slice(0, MAX_RECENT_PACKS);
        expect(list.map(({ source }) => source)).toEqual(expected);
        expect(withFirstPack(list).map(({ source }) => source)).toEqual([
          ...new Set([...expected, FIRST_PACK.source]),
        ]);
      }),
    );
  });
});

describe('Failures', () => {
  const verdicts = (...seconds: number[]) => {
    const failures = new Failures();
    return seconds.map((time) => failures.isOneTooMany(time * 1000));
  };

  it('allows three in a minute', () => {
    expect(verdicts(0, 1, 2, 3, 4, 70)).toEqual([false, false, false, true, true, false]);
    expect(verdicts(0, 30, 60, 90, 120)).not.toContain(true);
  });
});

describe("each platform's menus", () => {
  const openRecent = vi.fn();
  const menusOn = (platform, recentPacks = []) =>
    menuTemplate({ platform, recentPacks, openRecent, run: vi.fn(), clearRecent: vi.fn() });
  const namesIn = (menus, label) =>
    menus.find((menu) => menu.label === label).submenu.map((item) => item.id ?? item.role);

  it.each(['windows', 'linux'])('on %s end File with Quit and Help with About', (platform) => {
    const menus = menusOn(platform);
    expect(menus[0].label).toBe('&File');
    expect(namesIn(menus, '&File').at(-1)).toBe('quit');
    expect(namesIn(menus, '&Help').at(-1)).toBe('about');
    expect(menus.map(({ role }) => role)).not.toContain('windowMenu');
  });

  it("on macOS have those two in the app's menu, a Window menu, and what text fields need", () => {
    const menus = menusOn('mac');
    expect(namesIn(menus, 'Sokoban Sharp')).toEqual(expect.arrayContaining(['about', 'hide', 'quit']));
    expect(namesIn(menus, '&File').at(-1)).toBe('close');
    expect(namesIn(menus, '&Help')).not.toContain('about');
    expect(namesIn(menus, '&Edit')).toEqual(expect.arrayContaining(['cut', 'selectAll']));
    expect(menus.at(-2).role).toBe('windowMenu');
  });

  it('show recent titles as they are, with the path where two are alike', () => {
    const packs = [
      { source: 'C:\\a.slc', title: 'Cats &\nDogs' },
      { source: 'C:\\b.slc', title: 'First Steps' },
      FIRST_PACK,
    ];
    const items = menusOn('windows', packs)[0].submenu.find(({ id }) => id === 'recent').submenu;
    expect(items.slice(0, 3).map(({ label }) => label)).toEqual([
      'Cats && Dogs',
      'First Steps – C:\\b.slc',
      'First Steps',
    ]);
    items[1].click();
    expect(openRecent).toHaveBeenCalledWith('C:\\b.slc');
  });
});
