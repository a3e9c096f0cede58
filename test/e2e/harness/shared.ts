import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Harness } from './index.ts';

/** For `expect.poll`. It only catches hangs. */
export const PATIENTLY = { timeout: 90_000 };

/** One browser for the test file. A test fails if the extension logged an error during it. */
export function shareBrowser(use: (harness: Harness) => void) {
  let harness: Harness;
  beforeAll(async () => {
    harness = await Harness.launch();
    use(harness);
  });
  afterEach(async () => {
    await harness.reset();
    expect(harness.errors.splice(0)).toEqual([]);
  });
  afterAll(() => harness?.close());
}
