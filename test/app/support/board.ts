import { PALETTES } from '../../../src/shared/sokoban/picture/palette';
import type { RunningApp } from './running-app';
import { until } from './wait';

/** Where the drawn board is on its canvas, in device pixels, and the colour at the middle of each square. */
export function measureBoard(app: RunningApp, columns: number) {
  return app.page.locator('canvas.board').evaluate((canvas: HTMLCanvasElement, across) => {
    // A copy, because reading the canvas itself would change how the browser draws it.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data, width, height } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let index = 0; index < width * height; index++) {
      if (!data[index * 4 + 3]) continue;
      const [x, y] = [index % width, Math.floor(index / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    }
    const tile = (right - left) / across;
    const colourAt = (x: number, y: number) => {
      const start = (Math.floor(top + y * tile) * width + Math.floor(left + x * tile)) * 4;
      return `#${[...data.subarray(start, start + 3)].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
    };
    const rows = Math.max(0, Math.round((bottom - top) / tile));
    const squares = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: across }, (_, x) => ({
        middle: colourAt(x + 0.5, y + 0.5),
        edge: colourAt(x + 0.1, y + 0.02),
        top: colourAt(x + 0.5, y + 0.22),
        right: colourAt(x + 0.78, y + 0.5),
      })),
    );
    return { left, top, tile, width, height, cssWidth: canvas.getBoundingClientRect().width, squares };
  }, columns);
}

/** Real mouse and pixels for a board of `columns` squares across that is wholly in view. */
export async function boardOf(app: RunningApp, columns: number) {
  await app.setTheme('light');
  const measure = () => measureBoard(app, columns);
  const { left, top, tile } = await until('the board', async () => {
    const board = await measure();
    return board.squares.flat().some(({ middle }) => middle === PALETTES.light.wall) && board;
  });
  const canvas = await app.page.locator('canvas.board').boundingBox();
  const ratio = await app.page.evaluate(() => devicePixelRatio);
  const place = ([x, y]: number[]) =>
    [canvas.x + (left + (x + 0.5) * tile) / ratio, canvas.y + (top + (y + 0.5) * tile) / ratio] as const;
  const point = async (square: number[]) => {
    // A banner that has just come or gone moves the board at the next frame.
    await app.drawn();
    await app.pointAt(...place(square));
  };
  return {
    place,
    async click(square: number[], button: 'left' | 'right' = 'left') {
      await point(square);
      await app.mouse('down', button);
      await app.mouse('up', button);
    },
    async drag(from: number[], to: number[], button: 'left' | 'right' = 'left') {
      await point(from);
      await app.mouse('down', button);
      await point(to);
      await app.mouse('up', button);
    },
    /** The squares, as `x,y`, whose middle has this colour. */
    async squaresOf(colour: string) {
      const { squares } = await measure();
      return squares.flatMap((row, y) =>
        row.flatMap(({ middle }, x) => (middle === colour ? [`${x},${y}`] : [])),
      );
    },
  };
}

export function countPixels(app: RunningApp, colour: string) {
  return app.page.locator('canvas.board').evaluate((canvas: HTMLCanvasElement, hex) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const wanted = Number.parseInt(`ff${hex.slice(1).match(/../g).reverse().join('')}`, 16);
    return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer).filter(
      (pixel) => pixel === wanted,
    ).length;
  }, colour);
}
