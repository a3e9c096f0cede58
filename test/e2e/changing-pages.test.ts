import { expect, onTestFinished, test } from 'vitest';
import { article, closure, LASTING, longStory, STALE, STORY } from './fixtures/pages.ts';
import { holdCheck } from './harness/gate.ts';
import { type Harness, highlighted, until } from './harness/index.ts';
import { card, highlightStyle, pointIn } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const SITE = '*://127.0.0.1/*';
const registered = () => harness.control.evaluate(() => chrome.scripting.getRegisteredContentScripts());
const revoke = () => harness.control.evaluate((site) => chrome.permissions.remove({ origins: [site] }), SITE);

async function checkAutomatically() {
  await harness.allow(SITE);
  await harness.control.evaluate((site) => chrome.permissions.request({ origins: [site] }), SITE);
  onTestFinished(revoke);
  await until(async () => (await registered()).length > 0);
}

function moveTo(page, path, body) {
  const route = ([path, body]) => {
    history.pushState(null, '', path);
    document.querySelector('article').innerHTML = body;
  };
  return page.evaluate(route, [path, body]);
}

test('highlights come back when the page restores its own nodes, and follow an edited sentence', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  await page.evaluate(() => {
    const main = document.querySelector('main');
    main.replaceWith(main.cloneNode(true));
    document.adoptedStyleSheets = [];
  });
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  expect((await highlightStyle(page)).isTinted).toBe(true);

  await page.evaluate(() => {
    const { firstChild: text } = document.querySelectorAll('p')[1];
    text.data = text.data.replace('is scheduled to open in 2021', 'was opened by the mayor in 1921');
  });
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual([STALE[0], STALE[2]]);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('2');
});

test('a check finishes on a page that never stops rewriting itself', async () => {
  const page = await harness.open(article(`${STORY}<p id="ticker"></p>`));
  await page.evaluate(() => {
    let count = 0;
    setInterval(
      () => document.getElementById('ticker').replaceChildren(`The yard built ${++count} ships in 1887.`),
      20,
    );
  });
  expect((await harness.check(page)).status).toBe('done');
  expect(await highlighted(page)).toEqual(STALE);
});

test('text in an open shadow root is highlighted, explained and followed', async () => {
  const page = await harness.open(article(`<div id="story"><template shadowrootmode="open">${STORY}</template></div>`));
  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE);
  expect((await highlightStyle(page)).isTinted).toBe(true);
  await page.mouse.move(...(await pointIn(page, 1)));
  expect(await card(page).textContent()).toContain(STALE[1]);

  const late = closure('north', 1);
  await page.evaluate((text) => document.getElementById('story').shadowRoot.lastElementChild.append(` ${text}`), late);
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual([...STALE, late]);
});

test('leaving mid-check carries nothing over to the next page', async () => {
  const { page, gate } = await holdCheck(harness, longStory('Marlow', 100).html);
  await expect.poll(() => harness.badge(page), PATIENTLY).not.toBe('');
  // Counts are then on their way to the badge as the page goes, and the check still can't finish.
  await gate.open(4);
  await page.goto(harness.site.add('/next', article()));
  expect(await highlighted(page)).toEqual([]);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('');

  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('3');
});

test('a check ends when the page’s script moves to another address, but not to a heading or as it scrolls', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  await page.getByRole('link', { name: 'closed to traffic' }).click();
  await page.evaluate(() => history.replaceState(null, '', `${location.pathname}/post-7`));
  expect(await highlighted(page)).toEqual(STALE);

  await moveTo(page, '/inbox', STORY);
  await harness.state(page, ({ status }) => status === 'idle');
  expect(await highlighted(page)).toEqual([]);
});

test.each([
  ['after', true],
  ['during', false],
])('a page left %s its check is whole on return from the back/forward cache', async (name, finishes) => {
  const { html, stale } = longStory(name, 30);
  const { page, gate } = await holdCheck(harness, html);
  const away = harness.site.add('/away', article());
  await page.evaluate(() => addEventListener('pageshow', ({ persisted }) => Object.assign(window, { persisted })));
  await gate.open(finishes ? undefined : 1);
  if (finishes) await harness.finished(page);
  await page.goto(away);
  // Playwright loses its hold on a page restored from the cache.
  const session = await harness.browser.context.newCDPSession(page);
  const evaluate = async (expression) => (await session.send('Runtime.evaluate', { expression })).result.value;
  await evaluate('history.back()');

  await until(() => evaluate('window.persisted').catch(() => false), 'the page to come from the cache');
  await gate.open();
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe(String(stale.length));
  expect(await evaluate('CSS.highlights.get("best-before-expired").size')).toBe(stale.length);
});

test('a granted site is checked unasked, through late text and client-side navigation, until revoked', async () => {
  await checkAutomatically();
  const page = await harness.open(article(''));
  await harness.finished(page);
  await page.evaluate((story) => document.querySelector('article').insertAdjacentHTML('beforeend', story), STORY);
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);

  const next = closure('west', 4);
  await moveTo(page, '/second-story', `<h1>The west dock</h1><p>${LASTING.join(' ')} ${next}</p>`);
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual([next]);
  expect((await harness.state(page)).page.url).toMatch(/second-story$/);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('1');

  await revoke();
  await until(async () => (await registered()).length === 0);
  await page.goto(harness.site.add('/third-story', article()));
  await expect(harness.ask(page, 'getState')).rejects.toThrow('Receiving end does not exist');
});

test('an automatic check leaves editors and form fields alone', async () => {
  await checkAutomatically();
  const [typed, drafted] = [closure('east', 1), closure('east', 2)];
  const page = await harness.open(
    article(`${STORY}<textarea>${typed}</textarea><div contenteditable><p>${drafted}</p></div>`),
  );
  await harness.finished(page);
  const read = (await harness.ask(page, 'getReport')).sentences.map(({ text }) => text);
  expect(read).not.toContain(typed);
  expect(read).not.toContain(drafted);
  expect(await highlighted(page)).toEqual(STALE);
});
