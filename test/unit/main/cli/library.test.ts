import { execFile } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { relative } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { BUNDLED_PACKS } from '../../../../src/shared/packs/bundled-packs';
import { COMMAND, sokoban } from '../../../support/command-line';
import { corridor, corridors, Home } from '../../../support/library';
import { recordOf } from '../../../support/progress';

const argumentsFor = (home: Home, args: string[]) => [
  'library',
  ...args,
  `--user-data-dir=${home.dataFolder}`,
];
const run = (home: Home, ...args: string[]) => sokoban(argumentsFor(home, args));
const ownPacks = ({ json }) => json().packs.filter(({ path }) => path !== null);

const FILES = {
  'packs/école.sok': `Collection: École\nAuthor: Ann\n\n${corridor(31)}\nTitle: Long\n\n${corridor(32)}\nTitle: Longer\n`,
  'packs/more/copy.xsb': [...corridor(31)].reverse().join(''),
  'packs/more/bad.sok': 'No board.',
};

test('packs are added, listed, searched and removed', () => {
  const home = new Home(FILES);
  home.store(recordOf(corridor(31).split('\n'), `rl${'r'.repeat(31)}`));
  const [school, copy] = [home.path('packs/école.sok'), home.path('packs/more/copy.xsb')];
  const packs = [
    { path: school, title: 'École', author: 'Ann', levels: 2, solved: 1 },
    { path: copy, title: 'copy', author: null, levels: 1, solved: 1 },
  ];

  const added = run(home, 'add', relative('.', home.path('packs')), '--json');
  expect([added.status, ownPacks(added)]).toEqual([0, packs]);
  expect(added.stderr).toMatch(/^warning: could not read .*bad\.sok: it has no board.*\n$/);
  expect(added.json().packs.slice(0, -2)).toMatchObject(
    BUNDLED_PACKS.map(({ title }) => ({ path: null, title, solved: 0 })),
  );
  const level = { path: school, pack: 'École', author: 'Ann' };
  expect(run(home, 'find', 'ECOLE', 'long', '--json').json()).toEqual({
    levels: [
      { ...level, number: 1, title: 'Long', solved: true, best: { moves: 33, pushes: 31 } },
      { ...level, number: 2, title: 'Longer', solved: false, best: null },
    ],
  });
  expect(run(home, 'duplicates', '--json').json()).toEqual({
    groups: [[school, copy].map((path) => ({ path, number: 1 }))],
  });

  const removed = run(home, 'remove', home.path('packs/more'), '--json');
  expect([removed.status, removed.stderr, ownPacks(removed)]).toEqual([0, '', [packs[0]]]);
  expect(existsSync(copy)).toBe(true);
  renameSync(home.path('packs'), home.path('unplugged'));
  const away = run(home, 'list', '--json');
  expect([away.status, ownPacks(away)]).toEqual([0, [packs[0]]]);
  expect(away.stderr).toContain(`warning: cannot reach ${school}`);
});

test('without --json the answers are tables', () => {
  const home = new Home(FILES);
  expect(run(home, 'add', home.path('packs')).stdout).toMatch(
    /^8 packs: \d+ levels, 0 solved\n\nTitle +Author +Levels +Solved +Path\n.*\nÉcole +Ann +2 +0 +\S+école\.sok\n/s,
  );
  expect(run(home, 'find', 'ecole longer').stdout).toMatch(
    /^1 level found\n\n.*\nÉcole +2 +Longer +Ann +\S+\n$/,
  );
  expect(run(home, 'duplicates').stdout).toMatch(
    /^1 puzzle found more than once\n\n.*\n +1 +École +1 .*\n +1 +copy/,
  );
  expect(run(home, 'find', 'xyzzy')).toMatchObject({ status: 0, stdout: '0 levels found\n' });
});

test('a folder of 106 collections is 106 packs, each found by its name', () => {
  const collections = Array.from({ length: 106 }, (_, index) => [
    `sets/${index % 3 ? '' : 'inner/'}${index}.txt`,
    `Collection: Set-${index}-of-many\n\n${corridors(1, 2, 3)}`,
  ]);
  const home = new Home(Object.fromEntries(collections));
  expect(ownPacks(run(home, 'add', home.path('sets'), '--json')).map(({ levels }) => levels)).toEqual(
    Array(106).fill(3),
  );
  expect(run(home, 'find', 'set-99-of-many', '--json').json().levels).toMatchObject(
    [1, 2, 3].map((number) => ({ path: home.path('sets/inner/99.txt'), number })),
  );
});

test('--encoding holds for one command, and not for files in Unicode', () => {
  const home = new Home({
    ...FILES,
    'packs/dom.sok': Buffer.from(`Collection: \xe4\xcf\xcd\n\n${corridor(1)}`, 'latin1'),
  });
  const titles = (...args: string[]) => ownPacks(run(home, ...args, '--json')).map(({ title }) => title);
  expect(titles('add', home.path('packs'), '--encoding', 'cp850')).toEqual(['õ¤═', 'École', 'copy']);
  expect(titles('list')).not.toContain('õ¤═');
});

test('commands that run at once lose nothing of each other’s', async () => {
  const names = ['a', 'b', 'c', 'd'].map((name) => `${name}.sok`);
  const home = new Home(Object.fromEntries([...names, 'old.sok'].map((name) => [name, corridors(1)])));
  run(home, 'add', home.path('old.sok'));
  const commands = [...names.map((name) => ['add', home.path(name)]), ['remove', home.path('old.sok')]];
  await Promise.all(
    commands.map((args) => promisify(execFile)(process.execPath, [COMMAND, ...argumentsFor(home, args)])),
  );
  expect(ownPacks(run(home, 'list', '--json')).map(({ path }) => home.nameOf(path))).toEqual(names);
});

test('library alone names its commands', () => {
  expect(sokoban(['library'])).toMatchObject({
    status: 2,
    stderr: 'error: library needs one of: add, remove, list, find, duplicates\n',
  });
});

test.each([
  [['add', 'good.sok', 'gone.sok'], 'gone.sok to the library: there is no such file'],
  [['add', 'cut.slc'], 'cut.slc to the library: it is cut off'],
  [['add', 'readme.txt'], 'readme.txt to the library: it has no board'],
  [['add', 'moves.lurd'], 'moves.lurd to the library: it holds moves, but no level'],
  [['add', 'level.png'], 'level.png to the library: it has levels, but its name'],
  [['remove', 'good.sok'], 'good.sok is not in the library'],
])('library %j is refused in one line, and changes nothing', async (args, cause) => {
  const home = new Home({
    'good.sok': corridors(1),
    'cut.slc': '<SokobanLevels>',
    'readme.txt': 'Hello.',
    'moves.lurd': 'rR',
    'level.png': corridors(1),
  });
  const paths = args.map((argument) => (argument.includes('.') ? home.path(argument) : argument));
  const { status, stdout, stderr } = run(home, ...paths);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
  expect((await home.open()).shelf.roots).toEqual([]);
});
