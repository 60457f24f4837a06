export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const MIN_SIZE = { width: 640, height: 480 };
const FIRST_SIZE = { width: 1100, height: 760 };

/** Puts a window wholly on the screen that shows most of it. The first of `screens` is the primary one. */
export function placeOnScreen(saved: Bounds | null, screens: readonly [Bounds, ...Bounds[]]): Bounds {
  const screen = screens.reduce((best, other) =>
    saved && overlap(saved, other) > overlap(saved, best) ? other : best,
  );
  const wanted = saved ?? FIRST_SIZE;
  const width = Math.max(MIN_SIZE.width, Math.min(wanted.width, screen.width));
  const height = Math.max(MIN_SIZE.height, Math.min(wanted.height, screen.height));
  const centred = {
    x: screen.x + ((screen.width - width) >> 1),
    y: screen.y + ((screen.height - height) >> 1),
  };
  const { x, y } = saved && overlap(saved, screen) > 0 ? saved : centred;
  return {
    x: Math.max(screen.x, Math.min(x, screen.x + screen.width - width)),
    y: Math.max(screen.y, Math.min(y, screen.y + screen.height - height)),
    width,
    height,
  };
}

function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
