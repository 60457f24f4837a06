import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { nativeTest, shows } from './support/fixture';
import { inspectPdf } from './support/pdf';

const corridor = (length: number) =>
  `${'#'.repeat(length + 5)}|#@$${'-'.repeat(length)}.#|${'#'.repeat(length + 5)}`;
const PACK = xmlPack([
  xmlLevel('Done', corridor(0)),
  xmlLevel('&lt;b&gt;Two', corridor(1), 'MaxMoves="9"'),
  xmlLevel('Broken', '####|#$.#|####'),
  xmlLevel('Four', corridor(2)),
  xmlLevel('Five', corridor(3)),
]);

nativeTest('a worksheet is chosen by keyboard, and its pages are those of the preview', async ({ desk }) => {
  // A socket that does not exist hides whatever printers this computer has.
  const app = await desk.launch([desk.write('pack.xml', PACK)], {
    CUPS_SERVER: join(desk.folder, 'no-cups.sock'),
  });
  const note = () => app.text('.worksheet .note');
  const preview = () => app.text('.sheet text');
  await app.play('r');
  await shows(app.status, 'Moves 1');
  await app.chooseMenuItem('printWorksheet');
  await shows(note, '3 levels on 1 page. Left out: level 3 cannot be played.');

  await app.press('ctrl+a');
  await app.type('2-9');
  await shows(note, 'There is no level 9: the pack has 5 levels.');
  expect(await app.page.getByRole('button', { name: 'Print…' }).isDisabled()).toBe(true);

  await app.press('Tab', 'Tab', 'Tab', 'space');
  await expect.poll(() => app.page.getByRole('textbox', { name: 'Levels' }).inputValue()).toBe('2, 4-5');
  await app.press('Tab', 'Left', 'Tab', 'Right', 'Tab', 'space', 'Tab', 'Tab', 'space');
  await shows(preview, 'Tests Page 2 of 2 5. Five A B C D E F G H 1 2 3');
  const { width, height } = await app.page.locator('.sheet svg').boundingBox();
  expect(width / height).toBeCloseTo(8.5 / 11);

  await app.press('Tab', 'Tab', 'Return');
  await shows(note, 'no printer was found');
  await app.press('shift+Tab', 'Return');
  await app.answerFileDialog('Export PDF', join(desk.folder, 'sheet.pdf'));
  await shows(app.status, 'Saved sheet.pdf');
  expect(await app.page.getByRole('dialog').count()).toBe(0);
  const pdf = inspectPdf(join(desk.folder, 'sheet.pdf'));
  expect(pdf).toMatchObject({ pages: 2, paper: 'letter', isLandscape: false, images: 0 });
  expect(pdf.lines.filter((line) => /[a-z]/.test(line))).toEqual([
    'Tests Page 1 of 2',
    '2. <b>Two At most 9 moves',
    '4. Four',
    'Tests Page 2 of 2',
    '5. Five',
  ]);
  expect(pdf.lines).toContain('A B C D E F G H');
});
