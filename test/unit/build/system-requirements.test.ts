import { describe, expect, it } from 'vitest';
import {
  installAdvice,
  localNames,
  missingPackages,
  parseLibraries,
} from '../../../build/setup/system-requirements.js';

describe('missingPackages', () => {
  const unlisted = { libraries: undefined, fontFamilies: ['DejaVu Sans'], hasProgram: () => true };

  it('names only the libraries that the loader lacks', () => {
    const missing = missingPackages('run', { ...unlisted, libraries: ['libgtk-3.so.0'] });
    expect(missing).toContain('libnss3');
    expect(missing).not.toContain('libgtk-3-0');
  });

  it('raises no alarm where libraries cannot be listed', () => {
    expect(missingPackages('test', unlisted)).toEqual([]);
  });

  it('wants the display tools only for tests', () => {
    const linux = { ...unlisted, hasProgram: (name: string) => name !== 'Xvfb' };
    expect(missingPackages('run', linux)).toEqual([]);
    expect(missingPackages('test', linux)).toEqual(['xvfb']);
  });

  it('plays with any font but tests with DejaVu', () => {
    const linux = { ...unlisted, fontFamilies: ['Noto Sans'] };
    expect(missingPackages('run', linux)).toEqual([]);
    expect(missingPackages('test', linux)).toEqual(['fonts-dejavu-core']);
    expect(missingPackages('run', { ...linux, fontFamilies: [] })).toEqual(['fonts-dejavu-core']);
  });
});

describe('parseLibraries', () => {
  it("reads ldconfig's listing", () => {
    const listing = [
      "2 libs found in cache `/etc/ld.so.cache'",
      '\tlibnss3.so (libc6,x86-64) => /lib64/libnss3.so',
      '\tlibXss.so.1 (libc6,x86-64) => /lib64/libXss.so.1',
    ].join('\n');
    expect(parseLibraries(listing)).toEqual(['libnss3.so', 'libXss.so.1']);
  });

  it('does not take an absent listing for an empty one', () => {
    expect(parseLibraries('')).toBeUndefined();
  });
});

describe('localNames', () => {
  it('uses a t64 name only where apt knows it', () => {
    const available = ['libasound2t64', 'libnss3'];
    expect(localNames(['libasound2', 'libnss3'], available)).toEqual(['libasound2t64', 'libnss3']);
  });
});

describe('installAdvice', () => {
  it('gives the command where there is apt', () => {
    expect(installAdvice(['xvfb', 'xclip'], true)).toContain('sudo apt-get install xvfb xclip');
  });

  it('only names the packages elsewhere', () => {
    expect(installAdvice(['xvfb', 'xclip'], false)).toMatch(/equivalents of Debian's xvfb xclip$/);
  });
});
