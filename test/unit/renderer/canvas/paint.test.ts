import { expect, test, vi } from 'vitest';
import { type Context, paint } from '../../../../src/renderer/canvas/paint';

test('a highlight fades from up and left of the centre to the fill at the rim, on that circle only', () => {
  const gradient = { addColorStop: vi.fn() };
  const fills = [];
  const context = {
    fillStyle: '',
    createRadialGradient: vi.fn(() => gradient),
    beginPath: vi.fn(),
    arc: vi.fn(),
    fill: () => fills.push(context.fillStyle),
  };
  paint(context as unknown as Context, [
    { kind: 'circle', centre: [50, 30], radius: 10, fill: '#000000', highlight: '#777777' },
    { kind: 'circle', centre: [80, 30], radius: 10, fill: '#111111' },
  ]);
  expect(context.createRadialGradient.mock.calls).toEqual([[46, 26, 0, 50, 30, 10]]);
  expect(gradient.addColorStop.mock.calls).toEqual([
    [0, '#777777'],
    [1, '#000000'],
  ]);
  expect(fills).toEqual([gradient, '#111111']);
});
