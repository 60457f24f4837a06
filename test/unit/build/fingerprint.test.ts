import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { fingerprint } from '../../../build/setup/fingerprint.js';

describe('fingerprint', () => {
  let root: string;
  const at = (path: string) => join(root, path);
  const current = () => fingerprint(root, ['src', 'absent.json']);

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'sokoban-fingerprint-'));
    mkdirSync(at('src/main'), { recursive: true });
    writeFileSync(at('src/main/a.ts'), 'a');
  });

  afterEach(() => rmSync(root, { recursive: true }));

  it('ignores files that are not inputs', () => {
    const before = current();
    writeFileSync(at('README.md'), 'text');
    expect(current()).toBe(before);
  });

  it.each([
    ['edited', () => writeFileSync(at('src/main/a.ts'), 'longer')],
    ['replaced by an older one of the same size', () => utimesSync(at('src/main/a.ts'), 1, 1)],
    ['renamed', () => renameSync(at('src/main/a.ts'), at('src/main/b.ts'))],
    ['removed', () => rmSync(at('src/main/a.ts'))],
    ['added', () => writeFileSync(at('absent.json'), '{}')],
  ])('changes when a file is %s', (_, change) => {
    const before = current();
    change();
    expect(current()).not.toBe(before);
  });
});
