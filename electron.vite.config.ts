import { defineConfig } from 'electron-vite';

// Libraries are bundled, so that the app needs no node_modules. The targets are those of Electron 41.
const node = { target: 'node24.14', externalizeDeps: false };

export default defineConfig({
  main: {
    // The command line also runs on a plain Node 20.
    build: {
      ...node,
      target: 'node20.19',
      rollupOptions: { input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts' } },
    },
  },
  // A sandboxed preload has to be one CommonJS file.
  preload: { build: { ...node, lib: { entry: 'src/main/preload.ts', formats: ['cjs'] } } },
  renderer: { build: { target: 'chrome146', minify: true, assetsInlineLimit: 0 } },
});
