import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PALETTES } from '../../src/shared/sokoban/picture/palette';
import { xmlLevel, xmlPack } from '../support/boards';
import { nativeTest, shows } from './support/fixture';

nativeTest('the board is saved and copied as it is shown, whatever the zoom', async ({ desk }) => {
  const app = await desk.open(xmlPack([xmlLevel('Hall &amp; door', '#######|#@$--.#|#######')]));
  const save = async (command: string, name: string) => {
    await app.chooseMenuItem(command);
    await app.answerFileDialog('Save Picture', join(desk.folder, name));
    await shows(app.status, `Saved ${name}`);
    return readFileSync(join(desk.folder, name));
  };
  /** The size, and the colour in the middle of the player's square. */
  const inspect = (png: Buffer) =>
    app.electron.evaluate(({ nativeImage }, base64) => {
      const image = nativeImage.createFromBuffer(Buffer.from(base64, 'base64'));
      const pixel = image.crop({ x: 16 + 1.5 * 64, y: 16 + 2.5 * 64, width: 1, height: 1 }).toBitmap();
      return { ...image.getSize(), player: `#${pixel.subarray(0, 3).reverse().toString('hex')}` };
    }, png.toString('base64'));

  await app.setTheme('light');
  await app.press('Right', 'ctrl+t', 'ctrl+equal');
  const upright = { width: 3 * 64 + 32, height: 7 * 64 + 32, player: PALETTES.light.player };
  expect(await inspect(await save('savePng', 'board.png'))).toEqual(upright);
  await app.chooseMenuItem('copyPng');
  await shows(app.status, 'Copied the board as PNG');
  expect(await inspect(execFileSync('xclip', ['-selection', 'clipboard', '-t', 'image/png', '-o']))).toEqual(
    upright,
  );

  await app.runCommand('toggleCoordinates');
  const svg = String(await save('saveSvg', 'board.svg'));
  expect(svg).toContain('<title>Tests – Hall &amp; door (Level 1 · 1 move)</title>');
  expect(svg.match(/\w+(?=<\/text>)/g).join('')).toBe('321ABCDEFG');
  await app.chooseMenuItem('copySvg');
  await expect.poll(() => app.clipboard()).toBe(svg);
});
