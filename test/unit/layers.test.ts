import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');

const imports = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => {
    const from = file.replaceAll('\\', '/');
    const found = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(from |import ?\(?)'(\.[^']+)'/g);
    return [...found].map(([, how, path]) => ({
      from,
      to: posix.join(posix.dirname(from), path),
      isLazy: how === 'import(',
    }));
  });

function waysInto(folder: string) {
  const outside = imports.filter(({ from, to }) => `${to}/`.startsWith(folder) && !from.startsWith(folder));
  return [...new Set(outside.map(({ from, isLazy }) => `${from}${isLazy ? ', when used' : ''}`))].sort();
}

test.for(['shared/connect-four/', 'shared/gomoku/'])("Sokoban's code does not import %s", (folder) => {
  expect(waysInto(folder)).toEqual(['main/jobs/think.ts, when used', 'renderer/games.ts, when used']);
});

test.for(['renderer/two-player/', 'renderer/editor/', 'renderer/worksheet/', 'renderer/skin/'])(
  '%s is loaded only when used',
  (folder) => {
    expect(waysInto(folder)).not.toEqual([]);
    expect(waysInto(folder).filter((way) => !way.endsWith('when used'))).toEqual([]);
  },
);
