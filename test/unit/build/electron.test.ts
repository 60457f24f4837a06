import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ensureElectron } from '../../../build/setup/electron.js';
import { fallbackObstacle } from '../../../build/setup/electron-fallback.js';
import { cacheFolder, electronExecutable } from '../../../build/setup/paths.js';

describe('electronExecutable', () => {
  it.each([
    ['linux', '/dist', '/dist/electron'],
    ['darwin', '/dist', '/dist/Electron.app/Contents/MacOS/Electron'],
    ['win32', 'C:\\dist', 'C:\\dist\\electron.exe'],
  ] as const)('on %s', (platform, folder, executable) => {
    expect(electronExecutable(folder, platform)).toBe(executable);
  });
});

describe('cacheFolder', () => {
  it('follows XDG_CACHE_HOME', () => {
    expect(cacheFolder({ XDG_CACHE_HOME: '/cache' }, '/home/ann')).toBe('/cache/sokoban-sharp');
  });

  it.each([undefined, '', 'relative'])('is under the home folder when XDG_CACHE_HOME is %j', (value) => {
    expect(cacheFolder({ XDG_CACHE_HOME: value }, '/home/ann')).toBe('/home/ann/.cache/sokoban-sharp');
  });
});

describe('fallbackObstacle', () => {
  const suitable = { platform: 'linux', arch: 'x64', hasMicromamba: true };

  it('finds none on Linux x64 with micromamba', () => {
    expect(fallbackObstacle(suitable)).toBeUndefined();
  });

  it.each([
    [{ platform: 'win32' }, 'not for win32-x64'],
    [{ arch: 'arm64' }, 'not for linux-arm64'],
    [{ hasMicromamba: false }, 'needs micromamba'],
  ])('explains %j', (difference, explanation) => {
    expect(fallbackObstacle({ ...suitable, ...difference })).toContain(explanation);
  });
});

describe('ELECTRON_OVERRIDE_DIST_PATH', () => {
  let folder: string;

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sokoban-electron-'));
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });

  it('chooses the distribution', () => {
    const executable = electronExecutable(folder, process.platform);
    mkdirSync(dirname(executable), { recursive: true });
    writeFileSync(executable, '');
    writeFileSync(join(folder, 'version'), 'v42.0.1\n');
    expect(ensureElectron()).toEqual({ executable, folder, version: '42.0.1', source: 'override' });
  });

  it('is an error when it names a folder without Electron', () => {
    expect(ensureElectron).toThrow('holds no Electron distribution');
  });
});
