import { expect, test } from 'vitest';
import { PadReader } from '../../../../src/shared/app/gamepad';

const pad = (down: number[], axes = [0, 0]) => ({
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
  axes,
});

test('a button counts once, and repeats only after a pause', () => {
  const reader = new PadReader();
  const at = (time, ...down) => reader.read([pad(down)], time);
  expect(at(0, 1)).toEqual([{ keys: 'PadB', isRepeat: false }]);
  expect(at(300, 1)).toEqual([]);
  expect(at(400, 1, 15)).toEqual([
    { keys: 'PadB', isRepeat: true },
    { keys: 'PadRight', isRepeat: false },
  ]);
  expect(at(420)).toEqual([]);
  expect(at(440, 1)).toEqual([{ keys: 'PadB', isRepeat: false }]);
});

test('a stick that drifts, trembles or slants makes one move', () => {
  const reader = new PadReader();
  const path = [
    [0.2, 0.3],
    [0.65, 0],
    [0.55, 0],
    [0.7, 0.69],
    [0.68, 0.72],
    [0.1, 0],
    [0, -0.9],
  ];
  const presses = path.flatMap((axes, step) => reader.read([pad([]), pad([], axes)], step * 16));
  expect(presses.map(({ keys }) => keys)).toEqual(['PadRight', 'PadUp']);
});
