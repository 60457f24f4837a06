import { expect } from 'vitest';
import { PALETTES } from '../../src/shared/sokoban/picture/palette';
import { boardOf, countPixels } from './support/board';
import { shows } from './support/fixture';
import { breakNextJob, processOf } from './support/jobs';
import { sharingAWindow } from './support/sharing';
import { until } from './support/wait';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';
/** The largest room, with thousands of boxes to bring across it: no search is over soon. */
const ENDLESS = [
  '#'.repeat(256),
  `#@${'-'.repeat(253)}#`,
  ...Array(120).fill(`#-${'$-'.repeat(60)}${'-'.repeat(73)}${'.'.repeat(60)}#|#${'-'.repeat(254)}#`),
  '#'.repeat(256),
].join('|');
const hintOf = (app) => () => app.text('[aria-label=Hint]');
const reportOf = (app) => () => app.text('.solver-report');
const click = (app, name: string) => app.page.getByRole('button', { name, exact: true }).click();
const searchProcess = (app) => processOf(app, 'search');

const levelTest = sharingAWindow({ replaySpeed: 500 });

levelTest('hints go by degrees, end in a solution that is marked', ['Yard', YARD], async (app) => {
  await boardOf(app, 9);
  const places = () =>
    app.page
      .locator('.toolbar button, [aria-label=Hint] button')
      .evaluateAll((buttons) => buttons.map((button) => JSON.stringify(button.getBoundingClientRect())));
  const marked = () => countPixels(app, PALETTES.light.hint);
  const resting = await places();
  await app.chooseMenuItem('checkSolvable');
  await shows(hintOf(app), 'you can still solve it');
  const first = await places();
  expect([first.slice(0, resting.length), await marked()]).toEqual([resting, 0]);
  await app.press('h');
  await shows(hintOf(app), 'Push the box with the ring round it.Show the way');
  await expect.poll(marked).toBeGreaterThan(100);
  const ring = await marked();
  expect(await places()).toEqual(first);
  await app.press('h');
  await shows(hintOf(app), 'Push the box along the arrow.Do it for me');
  await expect.poll(marked).toBeGreaterThan(ring);
  expect([await places(), await app.moves()]).toEqual([first, 0]);
  // How many hints it takes depends on the route, which is the best that the search found in its time.
  await until('the hints to end', async () => {
    await app.press('h', 'h', 'h');
    return app.text('.banner.completed');
  });
  await shows(() => app.text('.banner.completed'), 'Solved with hints');

  await app.press('r');
  await app.chooseMenuItem('checkSolvable');
  await shows(hintOf(app), 'you can still solve it');
  await app.play('rlrlrlrdldruurrrdrdl');
  await shows(() => app.text('.banner.completed'), /20 moves.*best/);
  await app.press('ctrl+3');
  await shows(() => app.text('[role=option]'), /Solution 1 (Your best.*)?Yours With hints/);
  await shows(() => app.text('[role=option]'), /Solution 2 (Your best.*)?Yours 20 moves/);
});

levelTest(
  'when the position is lost, the hint finds the last solvable one and goes there',
  ['Lost', YARD.replace('#@------#', '#@-----##')],
  async (app) => {
    await app.play('rddrrrruul');
    await app.press('h');
    await shows(hintOf(app), 'You are stuck. The box with the ring went the wrong way after move 2.');
    await app.press('h');
    await shows(app.status, 'Moves 2 ');
    await shows(hintOf(app), 'Push the box with the ring');
  },
);

levelTest(
  'the Solver tab solves from here, minds MaxMoves, and optimises',
  ['Hall', '########|#@-$--.#|########', 'MaxMoves="5"'],
  async (app) => {
    await app.play('rlrr');
    await app.press('ctrl+4');
    await click(app, 'From here');
    await shows(
      reportOf(app),
      'Solved 6 moves, 3 pushes 1 over the limit of 5. Proved to have the fewest moves from that position.',
    );
    expect(await app.moves()).toBe(4);
    await click(app, 'Play it');
    await shows(() => app.text('.banner.completed'), 'By the solver, so it does not count as yours');
    expect(await app.lurd()).toBe('rlrRRR');

    await click(app, 'Fewer moves');
    await shows(
      reportOf(app),
      'Improved on 6 moves and 3 pushes 4 moves, 3 pushes 2 moves fewer. Within the limit of 5. Proved',
    );
    await click(app, 'Fewer pushes');
    await shows(reportOf(app), 'No solution has fewer pushes');
  },
);

levelTest(
  'the Solver tab optimises the pushes that are typed, takes parts of other solutions, and shows what changed',
  ['Long', '#########|#@-$---.#|#########'],
  async (app) => {
    const type = async (name: string, text: string) => {
      await app.page.getByLabel(name).click();
      await app.press('ctrl+a', 'BackSpace');
      if (text) await app.type(text);
    };
    await app.play('rlrrrlrrr');
    await app.press('ctrl+4');
    await type('First push to change', '5');
    await shows(() => app.text('.solver'), 'Type numbers from 1 to 4');
    expect(await app.page.getByRole('button', { name: 'Fewer moves' }).isDisabled()).toBe(true);
    await type('First push to change', '3');
    await click(app, 'Fewer moves');
    await shows(
      reportOf(app),
      '7 moves, 4 pushes 2 moves fewer. It is kept in Solutions. Only pushes 3 to 4.',
    );
    await type('First push to change', '4');
    await click(app, 'Fewer moves');
    await shows(reportOf(app), 'Nothing shorter was found for those pushes Only push 4.');

    await type('First push to change', '');
    await app.page.getByLabel('Solutions to take parts from').selectOption('Mix with my others');
    await click(app, 'Fewer moves');
    await shows(
      reportOf(app),
      /5 moves, 4 pushes 4 moves fewer.*parts of 1 other solution.*Show the changes/,
    );
    await click(app, 'Show the changes');
    await shows(() => app.text('.comparison-side'), /Before 9 moves, 4 pushes.*Optimised 5 moves, 4 pushes/);
  },
);

levelTest(
  'a long search leaves play alone, and ends with Stop, with its process, or with the level',
  ['Endless', ENDLESS],
  async (app) => {
    const start = async () => {
      await click(app, 'From the start');
      await shows(reportOf(app), 'Searching…');
      return until('its process', () => searchProcess(app));
    };
    await app.press('h');
    await shows(hintOf(app), 'Thinking…');
    await app.press('Escape', 'ctrl+4');
    await expect.poll(() => searchProcess(app)).toBeUndefined();

    await start();
    await app.play('rr');
    await shows(app.status, 'Moves 2 ');
    await click(app, 'Stop');
    await shows(reportOf(app), /^Stopped/);
    await expect.poll(() => searchProcess(app)).toBeUndefined();

    await breakNextJob(app);
    await click(app, 'From the start');
    await shows(reportOf(app), 'The search failed');
    await expect.poll(() => searchProcess(app)).toBeUndefined();
    expect(await app.alert()).toBe('');

    process.kill(await start(), 'SIGKILL');
    await shows(reportOf(app), 'The search failed');
    expect(await app.moves()).toBe(2);

    await start();
    await app.press('Next');
    await shows(app.title, /^Two/);
    await expect.poll(() => searchProcess(app)).toBeUndefined();
    expect([await reportOf(app)(), await app.text('.solver')]).toEqual([
      '',
      expect.stringContaining('Once this level has a solution'),
    ]);
  },
);

// The moves that solve this level are a legal start on the next.
levelTest(
  'a result is never filed under the level that was opened meanwhile',
  ['Two', '######|#@$-.#|######'],
  async (app) => {
    await app.play('rlrr');
    await app.press('ctrl+4');
    await click(app, 'Fewer moves');
    await app.press('Escape', 'Next');
    await shows(app.title, /^Three/);
    await expect.poll(() => searchProcess(app)).toBeUndefined();
    await app.press('ctrl+3');
    await shows(() => app.text('[role=tabpanel]'), 'Every solution that you find');
    expect(await app.page.locator('.timeline').count()).toBe(0);
  },
);

levelTest('one switch hides hints and the solver', ['Three', '#######|#@$--.#|#######'], async (app) => {
  await app.press('ctrl+4');
  await app.runCommand('toggleHelp');
  await shows(() => app.text('[role=tab]'), /^Levels History Solutions$/);
  await app.press('h', 'ctrl+4');
  expect(await app.text('body')).not.toMatch(/hint|solve[r ]|solvable/i);
  await expect.poll(() => app.menuItem('hint')).toBeNull();
});
