import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packNamed } from './support/desktop';
import { shows, test } from './support/fixture';

test('play is one script, and the editor comes when it is used', async ({ desk }) => {
  const app = await desk.launch();
  const devTools = await app.page.context().newCDPSession(app.page);
  const loaded: string[] = [];
  devTools.on('Debugger.scriptParsed', ({ url }) => loaded.push(...(url.match(/(?<=assets.)[a-z]+/) ?? [])));
  await devTools.send('Debugger.enable');
  await app.play('ur');
  await shows(app.status, 'Moves 2');
  expect(loaded).toEqual(['index']);
  await app.press('ctrl+e');
  await expect.poll(() => loaded).toContain('beginnings');
});

test('the cache of the last pack is passed over once it is damaged or the file has changed', async ({
  desk,
}) => {
  const cache = join(desk.userData, 'last-pack.cache');
  const start = async (title: string) => {
    const app = await desk.launch();
    expect(await app.title()).toMatch(title);
    await expect.poll(() => existsSync(cache) && readFileSync(cache, 'utf8')).toMatch(title);
    await app.quit();
  };
  desk.writeSettings({ lastFile: desk.write('pack.xml', packNamed('First')) });
  await start('First');
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('First', 'Wrong'));
  await start('First');
  desk.write('pack.xml', packNamed('Later'));
  await start('Later');
});
