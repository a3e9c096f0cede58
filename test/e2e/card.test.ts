import { expect, test } from 'vitest';
import { article, STALE, STORY } from './fixtures/pages.ts';
import { type Harness, highlighted } from './harness/index.ts';
import { card, pointIn } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

async function checked(html = article()) {
  const page = await harness.open(html);
  await harness.check(page);
  return page;
}

async function pointAt(page, place) {
  await page.mouse.move(...(await pointIn(page, place)));
  await card(page).waitFor();
}

/** No test can press a key in the browser's own window, so the browser's event is raised in the worker. */
async function shortcut(page, command) {
  const raise = async ([name, tabId]) => void chrome.commands.onCommand.dispatch(name, await chrome.tabs.get(tabId));
  await harness.inWorker(raise, [command, await harness.tabId(page)]);
}

test('pointing at a highlight says its kind, why, when it was written, when it expired and how sure', async () => {
  const page = await checked();
  await pointAt(page, 0);
  const text = await card(page).textContent();
  expect(text).toMatch(/^(Plan|Situation)Probably out of date.*\d\d% sure/);
  expect(text).toContain('Friday 8 March 2019');
  expect(text).toContain('Written6 March 2019');
  expect(text).toContain('Expired8 March 2019');

  await page.mouse.move(900, 700);
  await page.locator('best-before-card').waitFor({ state: 'detached' });
});

test('the card is dark on a dark page, and resists the page’s own styles', async () => {
  const head = '<style>body { background: #111; color: oklch(0.9 0 0) } :not(:defined) { display: none }</style>';
  const page = await checked(article(STORY, { head }));
  await pointAt(page, 0);
  expect(await card(page).evaluate((box) => getComputedStyle(box).backgroundColor)).toBe('rgb(38, 35, 31)');
});

test('the card gives way to links and to selecting text', async () => {
  const page = await checked();
  await pointAt(page, 0);
  await page.getByRole('link', { name: 'closed to traffic' }).hover();
  await card(page).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'closed to traffic' }).click();
  expect(page.url()).toMatch(/#closed$/);

  await pointAt(page, 0);
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(page, 2)), { steps: 5 });
  await page.mouse.up();
  expect(await card(page).count()).toBe(0);
  expect(await page.evaluate(() => String(getSelection()))).toContain(STALE[1]);
});

test('a sentence that is all link has a card', async () => {
  const page = await checked(article(STORY.replace(STALE[1], `<a href="#plans">${STALE[1].slice(0, -1)}</a>.`)));
  await pointAt(page, 1);
  expect(await card(page).textContent()).toContain(STALE[1]);
});

test.each([
  ['in the margin', 'max-width: 600px', (box, _, column) => box.x >= column.x + column.width],
  ['above the sentence where there is no margin', 'padding-top: 400px', (box, line) => box.y + box.height <= line],
])('the card goes %s, clear of the text still to be read', async (_, style, isClear) => {
  const page = await checked(article(STORY, { head: `<style>article { ${style} }</style>` }));
  await pointAt(page, 1);
  const [, line] = await pointIn(page, 1);
  expect(isClear(await card(page).boundingBox(), line, await page.locator('article').boundingBox())).toBe(true);
});

test('an open card follows the day, which the page names and offers the way back from', async () => {
  const page = await checked();
  await pointAt(page, 1);
  await harness.ask(page, 'setDay', '2020-06-01');
  expect(await card(page).textContent()).toMatch(/Not expired.*Expires31 December 2021.*As on 1 June 2020, not today/);
  await page.getByText('Highlights for 1 June 2020, not today').waitFor();
  await page.getByRole('button', { name: 'Back to today' }).click();
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  expect(await page.locator('best-before-day').count()).toBe(0);
});

test('a dismissal can be undone, and is remembered', async () => {
  const page = await checked();
  await pointAt(page, 1);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual([STALE[0], STALE[2]]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  // The second click of a double click lands on Undo.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await page.reload();
  await harness.check(page);
  expect(await highlighted(page)).toEqual([STALE[0], STALE[2]]);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('2');
});

test('markup in a sentence stays text in the card', async () => {
  const page = await checked(article(`<p>The &lt;img src=x&gt; bridge is closed to traffic until Friday.</p>${STORY}`));
  await pointAt(page, 0);
  expect(await card(page).textContent()).toContain('<img src=x>');
  expect(await card(page).locator('img').count()).toBe(0);
});

test('the shortcuts check the page and go round the findings, each read out and within reach of the keys', async () => {
  const keys = await harness.control.evaluate(() => chrome.commands.getAll());
  expect(keys.filter(({ shortcut }) => shortcut).map(({ name }) => name)).toEqual(['check', 'next', 'previous']);
  const page = await checked();
  await harness.ask(page, 'clear');
  await page.getByRole('link', { name: 'closed to traffic' }).focus();

  await shortcut(page, 'check');
  expect(await page.getByRole('alert').textContent()).toContain('3 sentences are probably out of date.');
  for (const [command, place] of [
    ['next', 0],
    ['next', 1],
    ['previous', 0],
    ['previous', 2],
    ['next', 0],
  ]) {
    await shortcut(page, command);
    const dialog = page.getByRole('dialog', { name: `Probably out of date, ${place + 1} of 3` });
    expect(await dialog.evaluate((box) => box.matches(':focus'))).toBe(true);
    expect(await dialog.ariaSnapshot()).toContain(STALE[place]);
    expect(await highlighted(page, 'chosen')).toEqual([STALE[place]]);
  }

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  expect(await highlighted(page)).toEqual(STALE.slice(1));
  await page.keyboard.press('Escape');
  expect(await card(page).count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('closed to traffic');
});

test('“Check selection” hands the draft page the text with its paragraphs, once', async () => {
  const page = await checked();
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('article')));
  // The draft page would take the text before the test could.
  const click = async (tabId) => {
    const { create } = chrome.tabs;
    const opened = new Promise((resolve) => Object.assign(chrome.tabs, { create: async (tab) => resolve(tab) }));
    chrome.contextMenus.onClicked.dispatch({ frameId: 0, selectionText: 'flat' }, await chrome.tabs.get(tabId));
    return opened.finally(() => Object.assign(chrome.tabs, { create }));
  };
  const url = new URL((await harness.inWorker(click, await harness.tabId(page))).url);
  expect(url.href.split('?')[0]).toBe(harness.url('draft'));

  const message = { type: 'takeSelection', args: [url.searchParams.get('selection')] };
  const take = () => harness.control.evaluate((request) => chrome.runtime.sendMessage(request), message);
  expect((await take()).value.text).toContain(`${STALE[1]}\n\n`);
  expect((await take()).value).toBeNull();
});
