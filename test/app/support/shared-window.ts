import { afterAll, expect } from 'vitest';
import { COMMAND_IDS, COMMANDS } from '../../../src/shared/app/commands';
import { puzzleOf } from '../../../src/shared/sokoban/identity';
import { levelOf, xmlLevel, xmlPack } from '../../support/boards';
import { Desk, test } from './fixture';
import type { RunningApp } from './running-app';

type Level = [title: string, picture: string, attributes?: string];

const CHOICES = COMMAND_IDS.filter((id) => COMMANDS[id].toggles || COMMANDS[id].chooses);

const tickedIn = (app: RunningApp) =>
  app.electron.evaluate(
    ({ Menu }, ids) => ids.filter((id) => Menu.getApplicationMenu().getMenuItemById(id)?.checked),
    CHOICES,
  );

async function restoreTicks(app: RunningApp, wanted: string[]) {
  const ticked = await tickedIn(app);
  for (const id of CHOICES)
    if (ticked.includes(id) !== wanted.includes(id) && (COMMANDS[id].toggles || wanted.includes(id)))
      await app.chooseMenuItem(id);
  await expect.poll(() => tickedIn(app)).toEqual(wanted);
}

/**
 * A start costs more than most tests do, so those that only need a level to play share one. Each has a level that no
 * other plays, and finds the menus' choices and the side panel as they were at the start. It has to leave the window
 * on this pack, with its clock running. After a failure, the next test gets a new window.
 *
 * Declare a file's level tests one after another: the window closes after the last.
 */
export function sharingAWindow(settings = {}) {
  const levels: Level[] = [];
  const boards = new Set<string>();
  let shared: { desk: Desk; app: RunningApp; ticks: string[] } | null = null;

  async function start(number: number) {
    const desk = new Desk();
    desk.writeSettings(settings);
    const app = await desk.open(xmlPack(levels.map((level) => xmlLevel(...level))), `--level=${number}`);
    return { desk, app, ticks: await tickedIn(app) };
  }

  async function moveOnTo(number: number) {
    const { app, ticks } = shared;
    const place = async () => Number.parseInt(await app.text('.level-name h1 + *'), 10);
    for (let at = await place(); at !== number; at += Math.sign(number - at)) {
      await app.chooseMenuItem(at < number ? 'nextLevel' : 'previousLevel');
      await expect.poll(place).not.toBe(at);
    }
    await app.page.emulateMedia({ reducedMotion: null, forcedColors: null });
    await restoreTicks(app, ticks);
    await app.press('ctrl+1', 'Escape');
    await app.page.locator('[role=application]:focus').waitFor();
  }

  async function close() {
    await shared?.desk.clear();
    shared = null;
  }

  afterAll(close);
  return (name: string, level: Level, run: (app: RunningApp, desk: Desk) => Promise<void>) => {
    const board = puzzleOf(levelOf(level[1])).board.join();
    if (boards.has(board)) throw new Error(`“${name}” would share its progress with another test`);
    boards.add(board);
    const number = levels.push(level);
    test(name, async ({ onTestFailed }) => {
      onTestFailed(close);
      if (shared) await moveOnTo(number);
      else shared = await start(number);
      await run(shared.app, shared.desk);
      if (number === levels.length) await close();
    });
  };
}
