import { describe, expect, it } from 'vitest';
import { runInForeground } from '../../../build/setup/foreground.js';
import { electronArguments, electronEnvironment, lacksDisplay } from '../../../build/setup/launch.js';
import { sandboxAdvice } from '../../../build/setup/sandbox.js';

describe('lacksDisplay', () => {
  it.each([
    ['linux', {}, true],
    ['linux', { DISPLAY: '' }, true],
    ['linux', { DISPLAY: ':0' }, false],
    ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, false],
    ['darwin', {}, false],
    ['win32', {}, false],
  ] as const)('on %s with %j is %s', (platform, env, expected) => {
    expect(lacksDisplay(platform, env)).toBe(expected);
  });
});

describe('starting Electron', () => {
  it('turns the sandbox off for root alone', () => {
    expect(electronArguments('/app', ['a.slc'], false)).toEqual(['/app', 'a.slc']);
    expect(electronArguments('/app', ['a.slc'], true)).toEqual(['/app', '--no-sandbox', 'a.slc']);
  });

  it('gives a packaged app no folder', () => {
    expect(electronArguments(null, ['a.slc'], true)).toEqual(['--no-sandbox', 'a.slc']);
  });

  it('does not run it as Node', () => {
    expect(electronEnvironment({ ELECTRON_RUN_AS_NODE: '1', DISPLAY: ':0' })).toEqual({ DISPLAY: ':0' });
  });
});

describe('sandboxAdvice', () => {
  const helper = { path: "/ann's games/chrome-sandbox", uid: 1000, mode: 0o755 };

  it('gives a command that can be pasted', () => {
    expect(sandboxAdvice(helper, false)).toContain("sudo chmod 4755 '/ann'\\''s games/chrome-sandbox'");
  });

  it('needs the helper to be both setuid and owned by root', () => {
    expect(sandboxAdvice({ ...helper, uid: 0 }, false)).toBeDefined();
    expect(sandboxAdvice({ ...helper, mode: 0o4755 }, false)).toBeDefined();
    expect(sandboxAdvice({ ...helper, uid: 0, mode: 0o4755 }, false)).toBeUndefined();
  });

  it('is not given where user namespaces work', () => {
    expect(sandboxAdvice(helper, true)).toBeUndefined();
  });
});

describe('runInForeground', () => {
  const options = { cwd: process.cwd(), env: process.env };
  const runNode = (script: string) => runInForeground(process.execPath, ['-e', script], options);

  it('passes on the exit code', async () => {
    expect(await runNode('process.exit(7)')).toBe(7);
  });

  it.skipIf(process.platform === 'win32')('reports a fatal signal as a shell does', async () => {
    expect(await runNode('process.kill(process.pid, "SIGKILL")')).toBe(137);
  });

  it('says which program could not start', async () => {
    await expect(runInForeground('./absent', [], options)).rejects.toThrow('Could not start ./absent');
  });
});
