import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  FIRST_PACK,
  MAX_RECENT_PACKS,
  withFirstPack,
  withLatest,
} from '../../../../src/main/library/recent-list';

describe('the recent packs', () => {
  it('are the last few different ones, latest first, and always offer the first pack', () => {
    const sources = fc.array(fc.oneof(fc.nat(14).map(String), fc.constant(FIRST_PACK.source)), {
      size: 'medium',
    });
    fc.assert(
      fc.property(sources, (opened) => {
        const list = opened.reduce((packs, source) => withLatest(packs, { source, title: '' }), []);
        const expected = [...new Set(opened.toReversed())].slice(0, MAX_RECENT_PACKS);
        expect(list.map(({ source }) => source)).toEqual(expected);
        expect(withFirstPack(list).map(({ source }) => source)).toEqual([
          ...new Set([...expected, FIRST_PACK.source]),
        ]);
      }),
    );
  });
});
