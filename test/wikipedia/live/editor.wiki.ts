// An editor's whole job, with the built extension in a real Chromium on a real MediaWiki.
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatDate, localDay } from '../../../src/calendar/index.ts';
import { expectAccessible } from '../../e2e/harness/accessible.ts';
import { type Harness, highlighted, until } from '../../e2e/harness/index.ts';
import { PATIENTLY, shareBrowser } from '../../e2e/harness/shared.ts';
import { history, PORT, PORT_HISTORY, TEMPLATES } from '../fixtures/articles.ts';
import { MediaWiki } from './mediawiki.ts';
import { activate, cardOf, focused, onCard, tabTo } from './popup.ts';

const QUAY = 'The north quay is currently closed for repairs.';
const STAFF = 'The port currently employs 150 people.';
const TODAY = localDay(new Date());
const FRESH = 'Fresh harbour';

let harness: Harness;
let wiki: MediaWiki;
shareBrowser((shared) => {
  harness = shared;
});
beforeAll(async () => {
  // After an edit today, the page's own date says nothing of any sentence's age.
  const edits = [...PORT_HISTORY, ...history([TODAY, () => `${PORT_HISTORY.at(-1).text}\n[[Category:Rivers]]`])];
  wiki = await MediaWiki.start({ ...TEMPLATES, [PORT]: edits, [FRESH]: edits });
});
afterAll(() => wiki?.stop());

/** Checks an article, and records the API requests that its tab makes. */
async function check(title: string, query = {}) {
  const page = await harness.visit(wiki.url(title, query));
  const requests = { urls: [] as string[], open: 0, mostOpen: 0 };
  const isSearch = (request) => request.url().includes('prop=revisions');
  page.on('request', (request) => {
    if (!isSearch(request)) return;
    requests.urls.push(request.url());
    requests.mostOpen = Math.max(requests.mostOpen, ++requests.open);
  });
  page.on('response', (response) => isSearch(response.request()) && requests.open--);
  const popup = await harness.press(page);
  await harness.finished(page);
  await until(() => popup.text('.history-bar'));
  return { page, popup, requests };
}

async function opens(act: () => Promise<void>): Promise<Page> {
  const [page] = await Promise.all([harness.browser.context.waitForEvent('page'), act()]);
  await page.waitForURL(/index\.php/);
  return page;
}

test('dates a claim by keyboard, sees the diff, copies a tag and saves it in the wiki’s own editor', async () => {
  const { page, popup, requests } = await check(FRESH);
  const card = await cardOf(popup, QUAY);
  expect(await popup.text(card)).toContain('Source: 20 March 2010');
  expect(await highlighted(page)).not.toContain(QUAY);
  expect(requests.urls).toEqual([]);

  await activate(popup, `${card} button`, 'Find when this was written');
  await expect.poll(() => focused(popup), PATIENTLY).toContain('Added on 3 April 2010. See the edit');
  expect(await popup.text(card)).toMatch(/north quay.*expired/is);
  await expect.poll(async () => (await highlighted(page)).join(), PATIENTLY).toContain(QUAY);

  await tabTo(popup, 'Templates');
  await popup.press('Enter');
  await tabTo(popup, 'Copy the Update inline template');
  await popup.press('Enter');
  await expect.poll(() => popup.text(card), PATIENTLY).toContain('Copied. Paste it after the sentence');
  await expectAccessible(popup);

  await tabTo(popup, 'Edit this section in a new tab');
  const editor = await opens(() => popup.press('Enter').catch(() => {}));
  const box = editor.locator('#wpTextbox1');
  expect(await box.inputValue()).toMatch(/^== Works ==[^=]*The first quay/);
  expect(await box.inputValue()).not.toContain('reason=');
  await box.evaluate((field: HTMLTextAreaElement) => {
    const place = field.value.indexOf(' A new crane');
    field.focus();
    field.setSelectionRange(place, place);
  });
  await editor.keyboard.press('ControlOrMeta+V');
  expect(await box.inputValue()).toContain(
    `added on 3 April 2010.|date=${formatDate(TODAY.slice(0, 7))}}} A new crane`,
  );
  await editor.click('#wpSave');
  await editor.waitForSelector('.mw-parser-output');

  const again = await harness.press(editor);
  await activate(again, '.history-bar button', 'Find when all');
  await harness.state(editor, (state) => state.history.ending);
  await activate(again, '.chip', 'Tagged');
  const tagged = await onCard(again, QUAY, 'Templates');
  await expect.poll(() => again.text(tagged), PATIENTLY).toMatch(/Tagged: \[needs update\].*\{\{When/s);
  expect(await again.text(tagged)).not.toContain('{{Update inline');
  const diff = await opens(() => activate(again, `${tagged} a`, 'See the edit'));
  expect(await diff.locator('.diff-addedline').textContent()).toContain(QUAY);
});

test('dates every claim on the mobile skin, one request at a time, though the popup closes', async () => {
  const { page, popup, requests } = await check(PORT, { useskin: 'minerva' });
  await expectAccessible(popup);
  await activate(popup, '.history-bar button', 'Find when all');
  await harness.state(page, (state) => state.history.running ?? state.history.ending);
  await popup.close();
  const state = await harness.state(page, (state) => state.history.ending);
  const finding = (words: string) => state.findings.find(({ text }) => text.includes(words));
  expect(state.history).toMatchObject({ open: 0, ending: { reason: 'finished' } });
  expect(finding(STAFF)).toMatchObject({ verdict: 'expired', writtenOn: '2014-09-08', writtenBasis: 'exact' });
  expect(finding('new crane')).toMatchObject({ verdict: 'expired', writtenOn: '2013-08-07', writtenBasis: 'bound' });
  expect(finding('14 tugs').verdict).toBe('undated');
  expect(requests.mostOpen).toBe(1);
  for (const url of requests.urls) expect(url.split('?')[0]).toBe(`${wiki.origin}/town/mw/api.php`);

  const again = await harness.press(page);
  await activate(again, '.chip', 'Not expired');
  const plan = await cardOf(again, 'second terminal');
  await activate(again, `${plan} button`, 'Templates');
  await again.fill(`${plan} input`, '2999');
  await again.press('Enter');
  await expect.poll(() => again.text(plan), PATIENTLY).toContain('2999 is in the future.');
  await again.fill(`${plan} input`, 'March 2024');
  await again.press('Enter');
  await expect.poll(() => again.text(plan), PATIENTLY).toContain('{{As of|2024|3|lc=y}}');
  expect(await again.text(plan)).toContain('{{Update after|2099|1|1}}');
  await expectAccessible(again);
});

test('an old revision and a diff list each sentence once, and lead to the current page', async () => {
  const latest = /"wgRevisionId":(\d+)/.exec(await (await fetch(wiki.url(PORT))).text())[1];
  for (const query of [{ diff: latest, oldid: Number(latest) - 2 }, { oldid: Number(latest) - 1 }]) {
    const { page, popup } = await check(PORT, query);
    const { findings } = await harness.state(page);
    expect(findings.filter(({ text }) => text.includes('family trust'))).toHaveLength(1);
    await onCard(popup, QUAY, 'Find when');
    expect(await popup.text()).toMatch(/old revision|compares revisions/);
    expect(await popup.text()).not.toMatch(/Edit this section|log in|Add to edit/);
    const current = await opens(() => activate(popup, '.callout a', 'Open the current page'));
    expect(await current.textContent('#firstHeading')).toBe(PORT);
    expect(await current.locator('.mw-revision, table.diff').count()).toBe(0);
  }
});

test('counts down the wait that a busy wiki asks for, goes on through a double click, and can be cancelled during it', async () => {
  const { page, popup, requests } = await check(PORT);
  await page.route(/prop=revisions/, (route) => route.fulfill({ status: 429, headers: { 'Retry-After': '100' } }));
  await activate(popup, '.history-bar button', 'Find when all');
  await expect.poll(() => popup.text('.history-bar'), PATIENTLY).toMatch(/Waiting 9\d seconds.*1 of at most 100/s);
  await popup.evaluate(() =>
    document.activeElement.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true })),
  );
  await expectAccessible(popup);
  expect((await harness.state(page)).history.running).not.toBeNull();
  await activate(popup, '.history-bar button', 'Cancel');
  await expect.poll(() => popup.text('.history-bar'), PATIENTLY).toContain('Cancelled.');
  expect(await focused(popup)).toBe('Find when all were written');
  expect(requests.urls).toHaveLength(1);
});
