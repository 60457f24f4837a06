import { defineConfig } from 'vitest/config';

const inRealWindow = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000, interval: 25 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.ts'],
          setupFiles: 'test/unit/seed.ts',
          testTimeout: 30_000,
        },
      },
      { test: { name: 'app', include: ['test/app/*.test.ts'], ...inRealWindow } },
      // It needs a printer, so it runs only when asked for by name.
      ...(process.argv.includes('cups')
        ? [{ test: { name: 'cups', include: ['test/app/cups/*.test.ts'], ...inRealWindow } }]
        : []),
    ],
  },
});
