import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { activeWindowTitle } from './support/display';
import { nativeTest, shows } from './support/fixture';
import { inspectPdf } from './support/pdf';

const WIDE = `${'#'.repeat(100)}|#@$${'-'.repeat(95)}.#|${'#'.repeat(100)}`;
const TALL = `###|#@#|#$#|${'#-#|'.repeat(94)}#.#|###`;
const PACK = xmlPack([xmlLevel('Wide &lt;i&gt;', WIDE), xmlLevel('Very long title '.repeat(20), TALL)]);

nativeTest(
  'Export PDF writes one page of vectors, on either paper, turned to fit; with no printer, Print offers it',
  async ({ desk }) => {
    // A socket that does not exist hides whatever printers this computer has.
    const app = await desk.launch([desk.write('pack.xml', PACK)], {
      CUPS_SERVER: join(desk.folder, 'no-cups.sock'),
    });
    const exported = async (paper: string, name: string) => {
      await app.prefer('Paper size', paper);
      await app.chooseMenuItem('exportPdf');
      await app.answerFileDialog('Export PDF', join(desk.folder, name));
      await shows(app.status, name);
      return inspectPdf(join(desk.folder, name));
    };

    await app.play('rr');
    await shows(app.status, 'Moves 2');
    const wide = await exported('A4', 'wide.pdf');
    expect(wide).toMatchObject({
      pages: 1,
      paper: 'A4',
      isLandscape: true,
      images: 0,
      lines: ['Tests – Wide <i> Level 1 · 2 moves'],
    });
    expect(wide.coverage).toBeGreaterThan(0.8);

    await app.press('ctrl+t');
    await app.runCommand('toggleCoordinates');
    const turned = await exported('A4', 'turned.pdf');
    expect(turned).toMatchObject({ pages: 1, isLandscape: false });
    expect(turned.lines.slice(1, 3)).toEqual([expect.stringMatching(/^3/), 'A']);
    await app.runCommand('toggleCoordinates');

    await app.press('Next');
    await shows(app.title, /^Very/);
    const tall = await exported('Letter', 'tall.pdf');
    expect(tall).toMatchObject({ pages: 1, paper: 'letter', isLandscape: false, images: 0 });
    expect(tall.lines).toEqual([expect.stringMatching(/^Tests – Very long title .*… Level 2 · 0 moves$/)]);
    expect(tall.coverage).toBeGreaterThan(0.75);

    await app.press('ctrl+p');
    await shows(app.alert, 'no printer was found');
    await app.page.getByRole('button', { name: 'Export PDF' }).click();
    await expect.poll(activeWindowTitle).toBe('Export PDF');
    // Cancelling is no error.
    await app.press('Escape');
    await expect.poll(async () => (await app.menuItem('print')).enabled).toBe(true);
    expect(await app.alert()).toBe('');
  },
);
