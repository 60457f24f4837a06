import { expect } from 'vitest';
import { violationsIn } from './support/axe';
import { test } from './support/fixture';
import { cutOffIn } from './support/reach';
import { openTour, tour } from './support/tour';

const LOOKS = [
  { theme: 'light', textSize: 1, size: [640, 480] },
  { theme: 'dark', textSize: 2, size: [1100, 730] },
  { theme: 'contrast', textSize: 2, size: [640, 480] },
];

test.for(LOOKS)(
  'axe-core finds nothing and no control is cut off, anywhere: $theme, text size $textSize, $size',
  { timeout: 120_000 },
  async ({ size, ...settings }, { desk }) => {
    const app = await openTour(desk, settings);
    await app.resize(...size);
    await tour(app, async (place) => {
      expect.soft(await violationsIn(app), place).toEqual([]);
      expect.soft(await cutOffIn(app), place).toEqual([]);
    });
  },
);
