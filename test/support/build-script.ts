import { join } from 'node:path';
import { build } from 'vite';

/** Bundles a TypeScript file so that plain Node can run it, and gives the path to run. */
export async function buildScript(entry: string, outDir: string) {
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    define: { __filename: '"script"' },
    build: { ssr: entry, outDir, rollupOptions: { output: { entryFileNames: 'script.mjs' } } },
  });
  return join(outDir, 'script.mjs');
}
