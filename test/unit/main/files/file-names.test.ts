import { expect, test } from 'vitest';
import { fileNameFor } from '../../../../src/main/files/file-names';

test.each([
  ['A/B: "C"?', 'A B C.pdf'],
  ['../..', 'Sokoban.pdf'],
  ['NUL', 'NUL_.pdf'],
  ['é'.repeat(300), `${'é'.repeat(60)}.pdf`],
])('%s', (title, name) => {
  expect(fileNameFor(title, 'pdf')).toBe(name);
});
