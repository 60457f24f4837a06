import type { RunningApp } from './running-app';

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
        top: colourAt(x + 0.5, y + 0.22),
        right: colourAt(x + 0.78, y + 0.5),
      })),
    );
    return { left, top, tile, width, height, cssWidth: canvas.getBoundingClientRect().width, squares };
  }, columns);
}
