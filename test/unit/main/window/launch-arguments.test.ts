import { posix, win32 } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { withAbsolutePath } from '../../../../src/main/window/launch-arguments';

describe('withAbsolutePath', () => {
  it.each([
    [posix, '/home/ann', '../my packs/a.slc', '/home/my packs/a.slc'],
    [posix, '/home/ann', null, null],
    [win32, 'C:\\Users\\Ann', 'packs/a.slc', 'C:\\Users\\Ann\\packs\\a.slc'],
    [win32, 'C:\\Users\\Ann', 'D:\\a.slc', 'D:\\a.slc'],
    [win32, 'C:\\Users\\Ann', '\\\\server\\share\\a.slc', '\\\\server\\share\\a.slc'],
  ])('case %# resolves the file', (paths, folder, file, expected) => {
    expect(withAbsolutePath({ file, level: '2' }, folder, paths)).toEqual({ file: expected, level: '2' });
  });

  it('takes a file URL', () => {
    const { file } = withAbsolutePath({ file: 'my packs/é #1.slc', level: null }, process.cwd());
    expect(withAbsolutePath({ file: pathToFileURL(file).href, level: null }, '/').file).toBe(file);
  });
});
