import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { walkFiles } from '../../../../src/main/library/walk';
import { corridors, Home } from '../../../support/library';

test('more than 20,000 files are refused unread, and the library stays as it was', async () => {
  const home = new Home({ 'packs/a.sok': corridors(1), 'packs/crowd/0.sok': '', 'other.sok': corridors(2) });
  const library = await home.library('packs');
  await library.remove([home.path('packs/crowd')]);
  home.reads = 0;
  for (let file = 1; file < 20_000; file++) writeFileSync(home.path(`packs/crowd/${file}.sok`), '');
  await expect(home.library('other.sok', 'packs/crowd')).rejects.toThrow(/crowd to the .*20,000 files/);
  expect((await walkFiles([home.path('packs/crowd')])).files).toHaveLength(20_000);
  home.write('packs/crowd/more.sok', '');
  await expect(home.library('packs/crowd')).rejects.toThrow('20,000 files');
  const after = await home.library();
  expect([home.packsOf(after), home.problemsOf(after), home.reads]).toEqual([['packs/a.sok 0/1'], [], 0]);
});
