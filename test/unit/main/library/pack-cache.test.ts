import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cachePack, readCachedPack } from '../../../../src/main/library/pack-cache';

test('a cached pack comes back whole, and only for its own key', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'cache');
  const serialized = {
    header: { title: 'Two\nlines, é and half of \ud83d' },
    levelCount: 1,
    batches: ['[{"title":"a\\nb"}]'],
  };
  expect(readCachedPack(path, 'key')).toBe(null);
  await cachePack(path, 'key', serialized);
  expect(readCachedPack(path, 'key')).toEqual(serialized);
  expect(readCachedPack(path, 'another')).toBe(null);
});
