import { expect } from 'vitest';
import { PALETTES } from '../../src/shared/sokoban/picture/palette';
import { boardOf } from './support/board';
import { shows } from './support/fixture';
import { sharingAWindow } from './support/sharing';

const DETOUR = '#########|#####---#|#.-@$---#|#####---#|#########';
const HALL = '#########|#@------#|#--$---.#|#-------#|#########';

const levelTest = sharingAWindow();

levelTest(
  'a click on a box shows where it can go, even behind the player, and the next sends it there',
  ['Detour', DETOUR],
  async (app) => {
    const board = await boardOf(app, 9);
    await board.click([4, 2]);
    await shows(app.status, 'Click a dot');
    await expect
      .poll(() => board.squaresOf(PALETTES.light.pointer))
      .toEqual(expect.arrayContaining(['1,2', '2,2', '3,2']));
    await shows(app.status, 'A cross is a dead end');
    await expect.poll(() => board.squaresOf(PALETTES.light.danger)).toContain('7,2');
    await app.press('Escape');
    await expect.poll(() => board.squaresOf(PALETTES.light.pointer)).toEqual([]);

    await board.click([7, 2]);
    await shows(app.status, 'Boxes block every way there');
    await board.click([4, 2]);
    await board.click([1, 2]);
    await shows(app.status, /Moves 11 Pushes 7 .*Completed/);
  },
);

levelTest(
  'a click walks and a drag pushes; undo and redo go by step, push, action and wheel',
  ['Hall', HALL],
  async (app) => {
    const board = await boardOf(app, 9);
    await board.click([1, 3]);
    await board.drag([3, 2], [6, 2]);
    await shows(app.status, 'Moves 7 Pushes 3');
    for (const [key, moves] of [
      ['ctrl+z', 6],
      ['ctrl+u', 5],
      ['shift+z', 2],
      ['shift+z', 0],
      ['shift+y', 2],
      ['ctrl+i', 5],
      ['shift+y', 7],
    ] as const) {
      await app.press(key);
      expect([key, await app.moves()]).toEqual([key, moves]);
    }
    await app.wheel('up');
    await shows(app.status, 'Moves 6 ');
    await app.wheel('down');
    await shows(app.status, 'Moves 7 ');
  },
);

levelTest(
  'the setting chooses between the fewest pushes and the fewest moves',
  ['Choice', '#######|#-#---#|#---#-#|#---$-#|#---+-#|#######'],
  async (app, desk) => {
    const board = await boardOf(app, 7);
    await board.drag([4, 3], [4, 4]);
    await shows(app.status, /Moves 13 Pushes 3 .*Completed/);
    await app.press('r');
    await app.prefer('Dragged boxes take', 'Fewest moves');
    await expect.poll(() => desk.readSettings().pushBy).toBe('moves');
    await board.drag([4, 3], [4, 4]);
    await shows(app.status, /Moves 11 Pushes 5 .*Completed/);
  },
);

levelTest(
  'the cursor does by keyboard what the mouse does, and Shift+arrow runs',
  ['Niche', `${HALL.slice(0, -9)}#-#######|#########`],
  async (app) => {
    await app.press('shift+Right', 'Down', 'shift+Left');
    expect(await app.lurd()).toBe('rrrrrrdlll');
    await app.press('ctrl+shift+x', 'Left');
    await shows(app.status, 'D3 · Enter walks there or picks a box');
    await app.press('Return', 'Right', 'Right', 'Right', 'Right', 'Return');
    await shows(app.status, /Pushes 4 .*Completed/);
  },
);
