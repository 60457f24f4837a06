import { describe, expect, it } from 'vitest';
import { satisfiesLock } from '../../../build/setup/dependencies.js';
import { npmCommand } from '../../../build/setup/npm.js';

describe('satisfiesLock', () => {
  const linux = { platform: 'linux', arch: 'x64' };
  const vite = { 'node_modules/vite': { version: '8.0.0' } };
  const macBinary = {
    'node_modules/binding-darwin': { version: '1.0.0', optional: true, os: ['darwin'], cpu: ['arm64'] },
  };
  const locked = { '': { version: '0.1.0' }, ...vite, ...macBinary };

  it("accepts an install without other platforms' binaries", () => {
    expect(satisfiesLock(locked, vite, linux)).toBe(true);
  });

  it('accepts extra packages', () => {
    expect(satisfiesLock(locked, { ...vite, 'node_modules/extra': { version: '1.0.0' } }, linux)).toBe(true);
  });

  it('rejects a missing package or another version', () => {
    expect(satisfiesLock(locked, {}, linux)).toBe(false);
    expect(satisfiesLock(locked, { 'node_modules/vite': { version: '7.0.0' } }, linux)).toBe(false);
  });

  it('rejects an install made for another kind of machine', () => {
    const installed = { ...vite, ...macBinary };
    expect(satisfiesLock(locked, installed, { platform: 'darwin', arch: 'arm64' })).toBe(true);
    expect(satisfiesLock(locked, installed, { platform: 'darwin', arch: 'x64' })).toBe(false);
    expect(satisfiesLock(locked, installed, { platform: 'linux', arch: 'arm64' })).toBe(false);
  });

  it('understands excluded platforms', () => {
    const unixOnly = { 'node_modules/unix': { version: '1.0.0', os: ['!win32'] } };
    expect(satisfiesLock(unixOnly, unixOnly, linux)).toBe(true);
    expect(satisfiesLock(unixOnly, unixOnly, { platform: 'win32', arch: 'x64' })).toBe(false);
  });
});

describe('npmCommand', () => {
  const node = 'C:\\nodejs\\node.exe';

  it('runs the npm that started the script', () => {
    expect(npmCommand('win32', node, 'D:\\npm\\npm-cli.js')).toEqual([node, 'D:\\npm\\npm-cli.js']);
  });

  it("otherwise runs Node's own npm on Windows", () => {
    const bundled = 'C:\\nodejs\\node_modules\\npm\\bin\\npm-cli.js';
    expect(npmCommand('win32', node, undefined)).toEqual([node, bundled]);
  });

  it('does not mistake another package manager for npm', () => {
    expect(npmCommand('linux', '/usr/bin/node', '/opt/yarn/yarn.js')).toEqual(['npm']);
  });
});
