import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packNamed } from './support/desktop';
import { shows } from './support/fixture';
import { sharingAStart } from './support/sharing';

const sharedTest = sharingAStart((desk) => desk.open(packNamed('First')));

sharedTest(
  'the cache of the last pack is passed over once it is damaged or the file has changed',
  async (app, desk) => {
    const cache = join(desk.userData, 'last-pack.cache');
    const isCached = (title: string) =>
      expect.poll(() => existsSync(cache) && readFileSync(cache, 'utf8')).toMatch(title);
    await isCached('First');
    writeFileSync(cache, readFileSync(cache, 'utf8').replace('First', 'Wrong'));
    await app.drop(join(desk.folder, 'pack.xml'));
    await isCached('First');
    expect(await app.title()).toMatch('First');
    await app.drop(desk.write('pack.xml', packNamed('Later')));
    await shows(app.title, 'Later');
  },
);

sharedTest('play is one script, and the editor comes when it is used', async (app) => {
  const devTools = await app.page.context().newCDPSession(app.page);
  const loaded: string[] = [];
  devTools.on('Debugger.scriptParsed', ({ url }) => loaded.push(...(url.match(/(?<=assets.)[a-z]+/) ?? [])));
  await devTools.send('Debugger.enable');
  await app.play('rr');
  await shows(app.status, 'Moves 2');
  expect(loaded).toEqual(['index']);
  await app.press('ctrl+e');
  await expect.poll(() => loaded).toContain('beginnings');
});
