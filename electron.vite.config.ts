import { defineConfig } from 'electron-vite';
import { gatherLicences } from './build/licences.js';

// Libraries are bundled, so that the app needs no node_modules. The targets are those of Electron 41.
const node = { target: 'node24.14', externalizeDeps: false };
const plugins = [gatherLicences('out/THIRD-PARTY-LICENSES.txt')];

export default defineConfig({
  main: {
    plugins,
    // The command line also runs on a plain Node 20.
    build: {
      ...node,
      target: 'node20.19',
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          'search-worker': 'src/main/cli/search-worker.ts',
          job: 'src/main/jobs/process.ts',
        },
      },
    },
  },
  // A sandboxed preload has to be one CommonJS file.
  preload: { plugins, build: { ...node, lib: { entry: 'src/main/preload.ts', formats: ['cjs'] } } },
  renderer: { plugins, build: { target: 'chrome146', minify: true, assetsInlineLimit: 0 } },
});
