import { resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Contents,
  NO_CONTENTS,
  withAdded,
  withOpened,
  withRemoved,
  withUndone,
} from '../../../../src/main/library/contents';

const path = fc
  .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })
  .map((names) => resolve('/', ...names));
const change = fc.constantFrom(
  (contents: Contents, added: string) => withAdded(contents, [added]),
  withOpened,
  withRemoved,
);
const sorted = ({ roots, opened, removed }: Contents) =>
  [roots, opened, removed].map((list) => list.toSorted());

test('a removal that is undone leaves the library as it was, with what has been added since', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(change, path)), path, (changes, removed) => {
      const before = changes.reduce((contents, [apply, at]) => apply(contents, at), NO_CONTENTS);
      const after = withRemoved(before, removed);
      const withMore = (contents: Contents) => withAdded(contents, [resolve('/c')]);
      expect(sorted(withUndone(withMore(after), before, after))).toEqual(sorted(withMore(before)));
    }),
  );
});
