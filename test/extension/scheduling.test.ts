import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { coalesce } from '../../src/extension/coalesce.ts';
import { oneAtATime } from '../../src/extension/one-at-a-time.ts';

test('calls made during a run share one more run, which sees their changes', async () => {
  let value = 0;
  const seen = [];
  const show = coalesce(async () => {
    seen.push(value);
    await setImmediate();
  });
  void show();
  await Promise.resolve();
  await Promise.all(
    [1, 2, 3].map((next) => {
      value = next;
      return show();
    }),
  );
  expect(seen).toEqual([0, 3]);
});

test.each([coalesce, oneAtATime])('a failure is not kept for the next call (%#)', async (wrap) => {
  let runs = 0;
  const task = wrap(async () => {
    if (++runs === 1) throw new Error('First');
  });
  await expect(task()).rejects.toThrow('First');
  await expect(task()).resolves.toBeUndefined();
});

test('queued calls never overlap', async () => {
  const events = [];
  const task = oneAtATime(async (name) => {
    events.push(`start ${name}`);
    await setImmediate();
    events.push(`end ${name}`);
  });
  await Promise.all([task('a'), task('b')]);
  expect(events).toEqual(['start a', 'end a', 'start b', 'end b']);
});
