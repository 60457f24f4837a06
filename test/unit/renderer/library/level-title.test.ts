import { expect, test } from 'vitest';
import { headingOf, titleOf } from '../../../../src/renderer/library/level-title';

test.each([
  ['20', 'Level 20', 'Level 20'],
  ['LEVEL 020', 'Level 20', 'Level 20'],
  ['7', '“7”', '20 “7”'],
  ['Keyhole', 'Keyhole', '20 Keyhole'],
])('level 20, titled %s, is headed %s and listed as %s', (title, heading, listed) => {
  expect([headingOf({ title, number: 20 }), titleOf({ title, number: 20 })]).toEqual([heading, listed]);
});
