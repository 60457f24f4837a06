import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { fileInBundle } from '../../../../src/main/window/bundle-path';

test('finds a file of the bundle', () => {
  expect(fileInBundle('/app/ui', '/assets/a%20b.js', posix)).toBe('/app/ui/assets/a b.js');
  expect(fileInBundle('C:\\app\\ui', '/index.html', win32)).toBe('C:\\app\\ui\\index.html');
});

test.each(['/../main.js', '/%2e%2e%2fmain.js', '/..%5cmain.js', '/../ui-other/a.js', '/%'])(
  'refuses %s',
  (path) => {
    expect(fileInBundle('C:\\app\\ui', path, win32)).toBeNull();
  },
);
