import { expect, test } from 'vitest';
import { article, LASTING, longStory, STALE, STORY } from './fixtures/pages.ts';
import { type Harness, highlighted } from './harness/index.ts';
import { card, highlightStyle, watchFirstHighlights } from './harness/on-page.ts';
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

test('highlights outlive the popup, and clearing leaves nothing behind', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE);

  await harness.ask(page, 'clear');
  expect(await page.evaluate(() => [CSS.highlights.size, document.adoptedStyleSheets.length])).toEqual([0, 0]);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('');

  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE);
});

test('highlights and the card are styled under a strict content security policy', async () => {
  const policy = "default-src 'none'; require-trusted-types-for 'script'";
  const page = await harness.open(article(), { 'content-security-policy': policy });
  const complaints = [];
  page.on('console', (message) => /Content Security|Trusted/i.test(message.text()) && complaints.push(message.text()));
  await harness.check(page);
  await harness.ask(page, 'step', 1);

  expect(await highlighted(page)).toEqual(STALE);
  expect(await highlightStyle(page)).toMatchObject({ line: 'underline', isTinted: true });
  expect(await card(page).evaluate((box) => getComputedStyle(box).backgroundColor)).toBe('rgb(255, 253, 249)');
  expect(complaints).toEqual([]);
});

test('a check changes no node, makes no request and leaves what a screen reader hears alone', async () => {
  const page = await harness.open(article(STORY, { head: '<link rel="icon" href="data:,">' }));
  const heard = await page.locator('body').ariaSnapshot();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.evaluate(() => {
    window.mutations = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.mutations++).observe(document, everything);
  });
  await harness.check(page);
  await harness.ask(page, 'goTo', (await harness.state(page)).findings[0].id);

  expect(await highlighted(page)).toEqual(STALE);
  expect(await page.evaluate(() => window.mutations)).toBe(0);
  expect(await page.locator('body').ariaSnapshot()).toBe(heard);
  expect(requests).toEqual([]);
});

test('before the click a site can see nothing of the extension, nor the extension of it', async () => {
  const page = await harness.open(article());
  const script = `chrome-extension://${harness.browser.extensionId}/src/extension/content/index.js`;
  const canLoad = (url) => fetch(url).then(Boolean, () => false);
  expect(await harness.control.evaluate(canLoad, script)).toBe(true);
  expect(await page.evaluate(canLoad, script)).toBe(false);
  await expect(harness.ask(page, 'getState')).rejects.toThrow('Receiving end does not exist');
});

test('the part in view is highlighted first, and the result is the same from any scroll position', async () => {
  const { html, stale } = longStory('Salter', 60);
  const scrolled = await harness.open(html);
  await scrolled.evaluate(() => document.querySelectorAll('p')[30].scrollIntoView());
  const first = await watchFirstHighlights(scrolled);
  await harness.check(scrolled);
  const fromTop = await harness.open(html);
  await harness.check(fromTop);

  expect((await first())[0]).toBe(stale[30]);
  expect(await highlighted(scrolled)).toEqual(stale);
  expect((await harness.ask(scrolled, 'getReport')).sentences).toEqual(
    (await harness.ask(fromTop, 'getReport')).sentences,
  );
});

test('going to a finding scrolls to it, inside a scrolling pane too', async () => {
  const { html, stale } = longStory('Salter', 60);
  const page = await harness.open(html.replace('<main>', '<main style="height: 400px; overflow: auto">'));
  const { findings } = await harness.check(page);
  await harness.ask(page, 'goTo', findings.find(({ text }) => text === stale[40]).id);

  expect(await highlighted(page, 'chosen')).toEqual([stale[40]]);
  const { top, bottom } = await page.evaluate(() =>
    [...CSS.highlights.get('best-before-chosen')][0].getBoundingClientRect().toJSON(),
  );
  expect(top).toBeGreaterThan(30);
  expect(bottom).toBeLessThan(400);
});

test('the day, the page date and the settings change the highlights without the model', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  await harness.control.evaluate(() => {
    window.heard = new Set();
    chrome.runtime.onMessage.addListener(({ type }) => void window.heard.add(type));
  });

  await harness.ask(page, 'setDay', '2019-03-20');
  expect(await highlighted(page)).toEqual([STALE[0]]);
  await harness.ask(page, 'setPageDate', '2019-03-19');
  expect(await highlighted(page)).toEqual([]);
  await harness.ask(page, 'setDay', null);
  expect(await highlighted(page)).toEqual(STALE);

  const settings = { version: 1, value: { sensitivity: 'eager', highlightStyle: 'underline' } };
  await harness.control.evaluate((settings) => chrome.storage.local.set({ settings }), settings);
  await expect.poll(() => highlightStyle(page), PATIENTLY).toEqual({ line: 'underline', isTinted: false });
  expect(await harness.control.evaluate(() => [...window.heard])).toEqual(['changed']);
});

test('a date given to an undated page is remembered for it', async () => {
  const page = await harness.open(article(STORY, { published: '' }));
  expect((await harness.check(page)).page.dates.written).toBeNull();
  expect(await highlighted(page)).not.toContain(STALE[0]);
  await expect(harness.ask(page, 'setPageDate', '2019-02-30')).rejects.toThrow('is not a date');
  await harness.ask(page, 'setPageDate', '2019-03-06');

  await page.goto(`${page.url()}?utm_source=newsletter#top`);
  expect((await harness.check(page)).userDate).toBe('2019-03-06');
  expect(await highlighted(page)).toEqual(STALE);
});

const GERMAN = `<p>Die Brücke ist bis Freitag für den Verkehr gesperrt, weil die Ingenieure einen Riss gefunden haben.
  Die Stadt will im nächsten Monat einen Bericht veröffentlichen, und die Fähre wird nicht vor dem Sommer fahren.</p>`;

test.each([
  ['no-text', '<!doctype html><title>Empty</title><canvas></canvas>'],
  ['unsupported-language', article(GERMAN.repeat(4))],
])('a page with status %s gets no highlights', async (status, html) => {
  const page = await harness.open(html);
  expect(await harness.check(page)).toMatchObject({ status, findings: [] });
  expect(await highlighted(page)).toEqual([]);
});

test('a page past the limits is refused with the reason', async () => {
  const page = await harness.open(article(`<p>${'The gate is shut. '.repeat(100)}</p>`.repeat(501)));
  expect(await harness.check(page)).toMatchObject({ status: 'error', error: expect.stringContaining('50,000') });
});
