import { expect, test } from 'vitest';
import { article, LASTING, longStory, STALE } from './fixtures/pages.ts';
import { type Harness, highlighted, until } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

test('the toolbar button highlights the stale sentences and no others, and the popup lists them', async () => {
  const page = await harness.open(article());
  const popup = await harness.press(page);
  const state = await harness.finished(page);

  expect(state.page.dates.written).toMatchObject({ date: '2019-03-06', basis: 'exact' });
  expect(await highlighted(page)).toEqual(STALE);
  for (const text of STALE) await expect.poll(() => popup.text(), PATIENTLY).toContain(text);
  for (const text of LASTING) expect(await popup.text()).not.toContain(text);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('3');
});
