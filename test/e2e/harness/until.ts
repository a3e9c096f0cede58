import { setTimeout } from 'node:timers/promises';

// It only catches hangs.
const PATIENCE_MS = 90_000;

/** Waits for a truthy result, and gives it. */
export async function until<T>(probe: () => T | Promise<T>, what = String(probe)): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const result = await probe();
    if (result) return result;
    await setTimeout(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
