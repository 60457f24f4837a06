/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function lacksDisplay(platform, env) {
  return platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
}

/**
 * @param {string | null} appFolder Null for a packaged app, which knows its own.
 * @param {readonly string[]} appArguments
 * @param {boolean} asRoot Chromium refuses to start its sandbox as root.
 */
export function electronArguments(appFolder, appArguments, asRoot) {
  return [...(appFolder ? [appFolder] : []), ...(asRoot ? ['--no-sandbox'] : []), ...appArguments];
}

/**
 * Editors built on Electron leak ELECTRON_RUN_AS_NODE, which would make ours a plain Node.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function electronEnvironment(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'));
}
