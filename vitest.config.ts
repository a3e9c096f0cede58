import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { importSource: 'preact' } },
  // The limits only catch hangs. Speed is the benchmark's business.
  test: { maxWorkers: 2, include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 180_000 },
});
