import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readPack } from '../../src/main/files/pack-files';
import { DIRECTIONS } from '../../src/shared/sokoban/direction';
import { Game } from '../../src/shared/sokoban/game';
import { markedSquares, xOf, yOf } from '../../src/shared/sokoban/grid';
import { searchBox } from '../../src/shared/sokoban/paths/search-box';
import { Position } from '../../src/shared/sokoban/position';
import { boardOf } from '../app/support/board';
import { xdotool } from '../app/support/display';
import { nativeTest, shows } from '../app/support/fixture';
import { levelOf } from '../support/boards';
import { seededRandom } from '../support/random-levels';
import { corpusFile, hasCorpus, report, timeEvents } from './measure';

const KEYS = { l: 'Left', u: 'Up', r: 'Right', d: 'Down' };
/** A key that is held down repeats about this often, in milliseconds. */
const KEY_INTERVAL = 33;
const LONG_LINE = 150_000;

const BOARDS = [
  { name: 'An ordinary level', path: 'levels/first-steps.xml', number: 20, zoomSteps: 0 },
  { name: 'The 200 x 200 board', path: corpusFile('aeternus-200x200.xsb'), number: 1, zoomSteps: 0 },
  {
    name: 'The 200 x 200 board, zoomed in',
    path: corpusFile('aeternus-200x200.xsb'),
    number: 1,
    zoomSteps: 5,
  },
].filter((_, index) => index === 0 || hasCorpus);

/** Legal moves that tend to go straight on, so that they cover ground and push boxes. */
function wander(game: Game, count: number) {
  const random = seededRandom(1);
  const from = game.moves;
  for (let heading = 0; game.moves < from + count; ) {
    if (!game.tryStep(DIRECTIONS[heading]) || random(5) === 0) heading = random(4);
    if (game.isCompleted) game.goTo(game.moves - 1);
  }
  return game.lurd().slice(from);
}

async function timeKeys(app, lurd: string) {
  const stop = await timeEvents(app, 'keydown');
  for (const part of lurd.match(/.{1,100}/g))
    xdotool('key', '--delay', KEY_INTERVAL, ...[...part.toLowerCase()].map((letter) => KEYS[letter]));
  return stop();
}

for (const { name, path, number, zoomSteps } of BOARDS) {
  nativeTest(name, async ({ desk }) => {
    desk.writeSettings({ pasteDelay: 0 });
    const level = levelOf((await readPack(path)).value.levels[number - 1].board);
    const app = await desk.launch([desk.write('pack', readFileSync(path)), '--level', String(number)]);
    const game = new Game(level);

    if (zoomSteps === 0) {
      const board = await boardOf(app, level.width);
      const start = new Position(level);
      const near = (square: number) =>
        Math.hypot(
          xOf(level, square) - xOf(level, level.player),
          yOf(level, square) - yOf(level, level.player),
        );
      const movable = markedSquares(level.boxes)
        .sort((a, b) => near(a) - near(b))
        .slice(0, 60)
        .filter((box) => markedSquares(searchBox(start, box, 'pushes', 'push').reachable).length > 1);
      const stop = await timeEvents(app, 'pointerdown');
      for (let round = 0; round < 10; round++) {
        const box = movable[round % movable.length];
        await board.click([xOf(level, box), yOf(level, box)]);
        await shows(app.status, 'Click a dot');
        await app.press('Escape');
        await shows(app.status, 'shows the keys');
      }
      report(`${name}, showing a box's squares`, (await stop()).work);
    } else await app.press(...Array(zoomSteps).fill('ctrl+equal'));

    report(`${name}, key to frame`, (await timeKeys(app, wander(game, 500))).work);
    expect(await app.moves()).toBe(500);

    await app.paste(wander(game, LONG_LINE - 500));
    await shows(app.status, 'Moves 150,000');
    const long = await timeKeys(app, wander(game, 300));
    report(`${name}, key to frame after 150,000 moves`, long.work);
    report(`${name}, a key's wait for the page while those are saved`, long.waits);

    const track = await app.page.getByRole('slider').boundingBox();
    const stop = await timeEvents(app, 'input');
    for (const share of [0, 1, 0.5, 0.01, 0.99, 0.2, 0.8, 0, 1, 0.4]) {
      const before = await app.moves();
      await app.pointAt(track.x + 2 + (track.width - 4) * share, track.y + track.height / 2);
      await app.mouse('down');
      await app.mouse('up');
      await expect.poll(app.moves).not.toBe(before);
    }
    report(`${name}, a jump in that line`, (await stop()).work);
  });
}
