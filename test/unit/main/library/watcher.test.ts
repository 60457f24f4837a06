import { mkdirSync, renameSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Watcher } from '../../../../src/main/library/watcher';
import { Home } from '../../../support/library';

function watching(home: Home) {
  const heard = new Set<string | null>();
  const watcher = new Watcher((name) => heard.add(name));
  onTestFinished(() => watcher.close());
  const watch = () => watcher.watch({ folders: [home.path('packs')], paths: [home.path('alone/a.sok')] });
  watch();
  return {
    heard,
    watch,
    hears: (name: string) => expect.poll(() => heard, { timeout: 30_000 }).toContain(name),
  };
}

// macOS also tells of what happened just before the watching began.
test.skipIf(process.platform === 'darwin')('only what may be a pack of the library is heard of', async () => {
  const home = new Home({ 'packs/old.sok': '', 'alone/a.sok': '' });
  const { heard, hears } = watching(home);
  for (const name of ['packs/skin.png', 'packs/.swap', 'alone/b.sok', 'packs/new.sok', 'alone/a.sok'])
    home.write(name, 'changed');
  await Promise.all([hears('new.sok'), hears('a.sok')]);
  expect([...heard].sort()).toEqual(['a.sok', 'new.sok']);
});

test.runIf(process.platform === 'linux')('a folder that another has replaced is watched anew', async () => {
  const home = new Home({ 'packs/old.sok': '' });
  const { hears, watch } = watching(home);
  renameSync(home.path('packs'), home.path('old'));
  mkdirSync(home.path('packs'));
  await hears('packs');
  expect(watch()).toEqual([home.path('packs')]);
  home.write('packs/new.sok', '');
  await hears('new.sok');
});
