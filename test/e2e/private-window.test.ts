import { expect, test } from 'vitest';
import { pressToolbarButton } from '../../scripts/browser.ts';
import { article, STALE } from './fixtures/pages.ts';
import { type Harness, highlighted, until } from './harness/index.ts';
import { pointIn } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

test('a private window is checked, and nothing from it is stored', async () => {
  const url = harness.site.add('/private', article());
  await harness.control.evaluate((url) => chrome.windows.create({ url, incognito: true }), url);
  const page = await until(() => harness.browser.context.pages().find((open) => open.url() === url));
  await page.waitForLoadState();
  await pressToolbarButton(harness.browser, page);
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  const popup = await harness.target('popup');
  // Updating a menu item fails unless it exists.
  await popup.evaluate(() => chrome.contextMenus.update('selection', {}));
  await popup.close();

  await page.mouse.move(...(await pointIn(page, 0)));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByText('Dismissed for this visit only.').waitFor();
  expect(await highlighted(page)).toEqual(STALE.slice(1));
  expect(await harness.control.evaluate(() => chrome.storage.local.get(null))).toEqual({});
});
