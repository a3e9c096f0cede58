import { expect, test } from 'vitest';
import { distFolder } from '../../scripts/paths.ts';
import { article, longStory, STALE, STORY } from './fixtures/pages.ts';
import { holdCheck } from './harness/gate.ts';
import { type Harness, highlighted, until } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const storage = () => harness.control.evaluate(() => chrome.storage.local.get(null));
const store = (records) => harness.control.evaluate((items) => chrome.storage.local.set(items), records);

async function dismissFirst(page) {
  const { findings } = await harness.state(page);
  await harness.ask(page, 'setDismissed', findings.find(({ text }) => text === STALE[0]).id, true);
}

test('a check finishes though the worker is stopped again and again, between batches and during them', async () => {
  const { html, stale } = longStory('Quill', 60);
  const { page, gate } = await holdCheck(harness, html);
  for (let stops = 0; stops < 3; stops++) {
    // The batch finds the worker stopped, or loses it on the way. One that is sent again needs another pass.
    await harness.stopWorker();
    await gate.open(1);
    await harness.stopWorker();
    expect((await harness.state(page)).status).toBe('checking');
  }
  await gate.open();

  expect((await harness.finished(page)).status).toBe('done');
  expect(await highlighted(page)).toEqual(stale);
  await expect.poll(() => harness.badge(page), PATIENTLY).toBe('60');
});

test('a check finishes after the browser freezes its tab and stops the worker to save memory', async () => {
  const { html, stale } = longStory('Frost', 30);
  const { page, gate } = await holdCheck(harness, html);
  const session = await harness.browser.context.newCDPSession(page);
  await gate.open(1);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await harness.stopWorker();
  await session.send('Page.setWebLifecycleState', { state: 'active' });
  await gate.open();

  expect((await harness.finished(page)).status).toBe('done');
  expect(await highlighted(page)).toEqual(stale);
});

test('twenty tabs at once each get their own result, and a long page holds none of them up', async () => {
  const stories = Array.from({ length: 19 }, (_, tab) => longStory(`Number ${tab + 1}`, 2 + (tab % 3)));
  const pages = [];
  for (const { html } of stories) {
    const page = await harness.open(html);
    // Pressing the button grants the tab.
    await harness.check(page);
    await page.reload();
    pages.push(page);
  }
  await harness.stopWorker();
  // A page with no end: it sends the model a new batch whenever one comes back.
  const long = await harness.open(article());
  await harness.check(long);
  await harness.inContentScript(long, () => {
    const send = async (round) => {
      const texts = Array.from({ length: 32 }, (_, gate) => `Gate ${gate} of dock ${round} is closed until Friday.`);
      await chrome.runtime.sendMessage({ type: 'analyse', args: [texts, 'analyse'] });
      globalThis.rounds = round;
      void send(round + 1);
    };
    void send(1);
  });
  const rounds = () => harness.inContentScript(long, () => globalThis.rounds);
  await until(rounds);
  const start = (tabId) =>
    chrome.scripting.executeScript({ target: { tabId }, files: ['src/extension/content/index.js'] });
  await Promise.all(pages.map(async (page) => harness.control.evaluate(start, await harness.tabId(page))));

  for (const [tab, page] of pages.entries()) {
    await harness.finished(page);
    expect(await highlighted(page)).toEqual(stories[tab].stale);
    await expect.poll(() => harness.badge(page), PATIENTLY).toBe(String(stories[tab].stale.length));
  }
  const before = await rounds();
  await expect.poll(rounds, PATIENTLY).toBeGreaterThan(before);
}, 600_000);

test('an idle tab has no timer, even while the page’s clock ticks and the user types', async () => {
  const page = await harness.open(article(`${STORY}<span id="clock"></span><div contenteditable></div>`));
  const inContentScript = (code) => harness.inContentScript(page, code);
  await harness.check(page);
  await harness.ask(page, 'clear');
  await inContentScript(() => {
    globalThis.timers = [];
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
      const real = globalThis[name];
      globalThis[name] = (...args) => globalThis.timers.push(name) && real(...args);
    }
  });
  await harness.check(page);
  await page.evaluate(() => document.getElementById('clock').append('12:00:01'));
  await page.locator('[contenteditable]').focus();
  await page.keyboard.insertText('A reader is typing a long comment on the story.');
  expect(await inContentScript(() => globalThis.timers)).toEqual([]);

  await page.evaluate(() => document.querySelector('article').append('A paragraph that was loaded much later.'));
  expect(await inContentScript(() => globalThis.timers)).toEqual(['setTimeout']);
});

test('with storage full, a dismissal holds for the visit, says so, and nothing stored is lost', async () => {
  const page = await harness.open(article());
  await harness.check(page);
  await harness.ask(page, 'setPageDate', '2019-03-05');
  await harness.control.evaluate(async () => {
    const free = chrome.storage.local.QUOTA_BYTES - (await chrome.storage.local.getBytesInUse());
    await chrome.storage.local.set({ filler: 'x'.repeat(free - 10) });
  });
  await dismissFirst(page);

  expect(await highlighted(page)).toEqual(STALE.slice(1));
  expect((await harness.check(page)).unsaved).toBe('failed');
  expect(await highlighted(page)).toEqual(STALE.slice(1));
  await page.reload();
  expect((await harness.check(page)).userDate).toBe('2019-03-05');
});

test('corrupt records give the defaults, and are set aside rather than overwritten', async () => {
  const page = await harness.open(article());
  const key = `page:${page.url()}`;
  const damaged = { version: 1, value: { date: '2019-13-45', dismissed: 7 } };
  await store({ settings: 'not a record', [key]: damaged });
  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE);

  await dismissFirst(page);
  expect(await storage()).toEqual({
    settings: 'not a record',
    [`unreadable:${key}`]: damaged,
    [key]: { version: 1, value: { date: null, dismissed: [STALE[0]] } },
  });
});

test('a check stores nothing by itself, and two tabs on one page share their dismissals', async () => {
  const first = await harness.open(article());
  await harness.check(first);
  const second = await harness.visit(`${first.url()}#again`);
  await harness.check(second);
  expect(await storage()).toEqual({});

  await dismissFirst(second);
  await expect.poll(() => highlighted(first), PATIENTLY).toEqual(STALE.slice(1));

  const { id } = (await harness.state(first)).findings.find(({ dismissed }) => dismissed);
  await harness.ask(first, 'setDismissed', id, false);
  expect(await storage()).toEqual({});
});

test('after an update, an open tab can be checked again, and the old script tidies up after itself', async () => {
  const [rechecked, forgotten] = [await harness.open(article()), await harness.open(article())];
  await harness.check(forgotten);
  await harness.check(rechecked);
  const oldControl = harness.control;
  await harness.browser.cdp.send('Extensions.loadUnpacked', { path: distFolder('chrome') });
  await until(() => oldControl.isClosed());
  await harness.openControl();

  await harness.check(rechecked);
  await rechecked.mouse.move(600, 600);
  await until(() => rechecked.evaluate(() => document.adoptedStyleSheets.length === 1));
  expect(await highlighted(rechecked)).toEqual(STALE);

  await forgotten.bringToFront();
  await forgotten.mouse.move(600, 600);
  await expect.poll(() => highlighted(forgotten), PATIENTLY).toEqual([]);
});
