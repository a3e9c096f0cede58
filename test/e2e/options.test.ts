import { expect, test } from 'vitest';
import { article, STALE } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import { type Harness, highlighted } from './harness/index.ts';
import { highlightStyle } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const storage = () => harness.control.evaluate(() => chrome.storage.local.get(null));
const sites = () => harness.control.evaluate(async () => (await chrome.permissions.getAll()).origins);

test('the first-run page checks its sample, and its timeline moves the highlights', async () => {
  const welcome = await harness.visit(harness.url('welcome'));
  const marked = () => welcome.locator('.prose mark').allTextContents();
  await expect
    .poll(marked, PATIENTLY)
    .toEqual(['It is closed to traffic until Friday.', STALE[2], 'Tickets for the boat currently cost £2.', STALE[1]]);
  await welcome.locator('.prose mark').first().hover();
  await welcome.getByText('Friday 8 March 2019, has passed').waitFor();
  await expectAccessible(welcome);

  await welcome.getByRole('slider').press('Home');
  await expect.poll(marked, PATIENTLY).toEqual([]);
  await expectAccessible(welcome);
});

test('options reach an open page at once, last, and go back to the defaults when the data is cleared', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  const options = await harness.visit(harness.url('options'));
  await options.getByText('Alt+Shift+Home').waitFor();
  await options.getByRole('radio', { name: 'Tint' }).press('ArrowRight');
  await expect.poll(() => highlightStyle(page), PATIENTLY).toEqual({ line: 'underline', isTinted: false });
  await options.getByRole('radio', { name: 'Cautious' }).click();
  await expect
    .poll(async () => (await storage()).settings.value, PATIENTLY)
    .toEqual({ sensitivity: 'cautious', highlightStyle: 'underline', paintsAsides: false });
  await options.reload();
  await options.getByRole('radio', { name: 'Cautious', checked: true }).waitFor();
  await expectAccessible(options);

  await options.getByRole('button', { name: 'Clear all stored data' }).click();
  await expectAccessible(options);
  await options.keyboard.press('Enter');
  expect(await storage()).toHaveProperty('settings');
  await options.getByRole('button', { name: 'Clear all stored data' }).click();
  await options.getByRole('button', { name: 'Clear everything' }).click();
  await options.getByText('All stored data has been cleared.').waitFor();
  await options.getByRole('radio', { name: 'Balanced', checked: true }).waitFor();
  expect(await storage()).toEqual({});
});

test('automatic checks are turned on in the popup for one site, and managed in the options', async () => {
  await harness.allow('*://127.0.0.1/*');
  const page = await harness.open(article());
  const popup = await harness.press(page);
  await harness.finished(page);
  await popup.click('label', 'Always check this site');
  const registered = () => harness.control.evaluate(() => chrome.scripting.getRegisteredContentScripts());
  await expect.poll(registered, PATIENTLY).toHaveLength(1);
  const next = await harness.open(article());
  await expect.poll(() => highlighted(next), PATIENTLY).toEqual(STALE);

  const options = await harness.visit(harness.url('options'));
  const remove = options.getByRole('button', { name: 'Remove 127.0.0.1' });
  await remove.waitFor();
  await expectAccessible(options);
  await remove.click();
  await expect.poll(sites, PATIENTLY).toEqual([]);

  await harness.allow('*://*/*');
  await options.getByLabel('Always check all sites').click();
  await expect.poll(sites, PATIENTLY).toEqual(['*://*/*']);
  await options.getByRole('checkbox', { checked: true }).click();
  await expect.poll(sites, PATIENTLY).toEqual([]);
});
