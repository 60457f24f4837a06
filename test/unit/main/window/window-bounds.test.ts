import { expect, test } from 'vitest';
import { placeOnScreen } from '../../../../src/main/window/window-bounds';

const laptop = { x: 0, y: 0, width: 1400, height: 900 };
const monitor = { x: -2000, y: 0, width: 2000, height: 1200 };
const onMonitor = { x: -1900, y: 50, width: 1600, height: 700 };

test('a window stays where it was', () => {
  expect(placeOnScreen(onMonitor, [laptop, monitor])).toEqual(onMonitor);
});

test('a window whose monitor has gone comes back, no larger than the screen', () => {
  expect(placeOnScreen(onMonitor, [laptop])).toEqual({ x: 0, y: 100, width: 1400, height: 700 });
});

test('a window that hangs over the edge is pulled in', () => {
  expect(placeOnScreen({ x: 1300, y: -50, width: 800, height: 600 }, [laptop])).toMatchObject({
    x: 600,
    y: 0,
  });
});
