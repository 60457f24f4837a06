import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { nativeTest, shows } from './support/fixture';
import { processOf } from './support/jobs';
import { inspectPdf } from './support/pdf';
import { until } from './support/wait';

const corridor = (length: number) =>
  `${'#'.repeat(length + 5)}|#@$${'-'.repeat(length)}.#|${'#'.repeat(length + 5)}`;
const PACK = xmlPack([
  xmlLevel('Done', corridor(0)),
  xmlLevel('&lt;b&gt;Two', corridor(1), 'MaxMoves="9"'),
  xmlLevel('Broken', '####|#$.#|####'),
  xmlLevel('Four', corridor(2)),
  xmlLevel('Five', corridor(3)),
]);
const INTRODUCTION = [
  'You Box Goal Box on a goal Wall Name',
  expect.stringContaining('Push every box onto a goal.'),
  expect.stringContaining('Write your moves on the lines'),
];
/** Hundreds of boxes to bring across a room: no search is over soon. */
const ENDLESS = [
  '#'.repeat(64),
  `#@${'-'.repeat(61)}#`,
  ...Array(28).fill(`#-${'$-'.repeat(18)}${'-'.repeat(7)}${'.'.repeat(18)}#|#${'-'.repeat(62)}#`),
  '#'.repeat(64),
].join('|');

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
  await app.press('Tab', 'Left', 'Tab', 'Right', 'Tab', 'space', 'Tab', 'Tab', 'Tab', 'space');
  await shows(preview, /^Tests Page 2 of 2 You Box .* 5. Five A B C D E F G H 1 2 3$/);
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
    ...INTRODUCTION,
    '2. <b>Two At most 9 moves',
    '4. Four',
    'Tests Page 2 of 2',
    ...INTRODUCTION,
    '5. Five',
  ]);
  expect(pdf.lines).toContain('A B C D E F G H');
});

nativeTest(
  'answers are shorter than the player’s where the solver can do better, and it can be stopped',
  async ({ desk }) => {
    const levels = [corridor(1), corridor(2), '######|#@.-$#|######', ENDLESS];
    const app = await desk.open(xmlPack(levels.map((level, index) => xmlLevel(String(index + 1), level))));
    await app.play('rlrr');
    await shows(app.status, 'Completed');
    await app.chooseMenuItem('printWorksheet');
    await app.page.getByRole('radio', { name: '1', exact: true }).check();
    await app.page.getByLabel('Add the answers').check();
    await shows(() => app.text('.answers-progress'), '3 of 4');
    await until('the search', () => processOf(app, 'search'));
    const exportPdf = app.page.getByRole('button', { name: 'Export PDF' });
    expect(await exportPdf.isDisabled()).toBe(true);
    await app.page.getByRole('button', { name: 'Stop' }).click();
    await shows(() => app.text('.answers-note'), 'Levels 3-4 have no answer.');
    await expect.poll(() => processOf(app, 'search')).toBeUndefined();

    await exportPdf.click();
    await app.answerFileDialog('Export PDF', join(desk.folder, 'sheet.pdf'));
    await shows(app.status, 'Saved sheet.pdf');
    const { pages, lines } = inspectPdf(join(desk.folder, 'sheet.pdf'));
    expect([pages, ...lines.slice(-8)]).toEqual([
      5,
      'Level 1 2 moves, 2 pushes',
      '2',
      'Level 2 3 moves, 3 pushes',
      '3',
      'Level 3',
      'This level has no answer: it cannot be solved.',
      'Level 4',
      'No answer is known for this level.',
    ]);
  },
);
