// The built add-on in real Firefox. Its toolbar can't be driven, so a copy is given the test site at install,
// which makes it check the site automatically. It also gets a script that opens the popup.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import which from 'which';
import { distFolder } from '../../scripts/paths.ts';
import { type Site, serve } from '../../scripts/serve.ts';
import { article, closure, STALE, STORY } from '../e2e/fixtures/pages.ts';
import { highlighted, until } from '../e2e/harness/index.ts';
import { highlightStyle, pointIn } from '../e2e/harness/on-page.ts';
import { PATIENTLY } from '../e2e/harness/shared.ts';

const PRESS = `browser.tabs.onUpdated.addListener(async (tabId, { status }, { url }) => {
  if (status !== 'complete') return;
  if (url.endsWith('/before-press')) {
    await browser.scripting.unregisterContentScripts();
    await browser.tabs.update(tabId, { url: url.replace('before-', ''), active: true });
  } else if (url.endsWith('/press')) {
    await browser.action.openPopup();
  }
});`;

let browser: Browser;
let site: Site;
let copy: string;

beforeAll(async () => {
  const find = (name) => which.sync(name, { nothrow: true });
  const executablePath = process.env.FIREFOX_PATH ?? find('firefox-esr') ?? find('firefox');
  if (!executablePath) throw new Error('Install Firefox (`sudo apt install firefox-esr`), or set FIREFOX_PATH.');
  copy = await mkdtemp(join(tmpdir(), 'best-before-'));
  await cp(distFolder('firefox'), copy, { recursive: true });
  const manifest = JSON.parse(await readFile(join(copy, 'manifest.json'), 'utf8'));
  manifest.host_permissions = ['*://127.0.0.1/*'];
  manifest.background.scripts.push('press.js');
  await writeFile(join(copy, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(copy, 'press.js'), PRESS);

  site = await serve();
  browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: PATIENTLY.timeout });
  const tabs = (await browser.pages()).length;
  await browser.installExtension(copy);
  await until(async () => (await browser.pages()).length > tabs, 'the first-run page');
});

afterAll(async () => {
  await browser?.close();
  site?.close();
  if (copy) await rm(copy, { recursive: true });
});

async function open(path, html, headers?) {
  const page = await browser.newPage();
  await page.goto(site.add(path, html, headers));
  return page;
}

test('under a strict policy, stale sentences are painted, explained, dismissed and remembered', async () => {
  const page = await open('/story', article(), { 'content-security-policy': "default-src 'none'" });
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  expect(await highlightStyle(page)).toEqual({ line: 'underline', isTinted: true });

  await page.mouse.move(...(await pointIn(page, 0)));
  const card = await page.waitForSelector('best-before-card >>> [role="dialog"]');
  expect(await card.evaluate((box) => box.textContent)).toContain('Friday 8 March 2019');
  expect(await card.evaluate((box) => getComputedStyle(box).backgroundColor)).toBe('rgb(255, 253, 249)');
  await (await card.$('button')).click();
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE.slice(1));

  await page.reload();
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE.slice(1));
});

test('it paints in a shadow root, and follows client-side navigation', async () => {
  const page = await open('/shadow', article(`<div><template shadowrootmode="open">${STORY}</template></div>`));
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
  expect((await highlightStyle(page)).isTinted).toBe(true);

  const next = closure('west', 4);
  await page.evaluate((body) => {
    history.pushState(null, '', '/second-story');
    document.querySelector('article').innerHTML = body;
  }, `<p>${next}</p>${STORY}`);
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual([next, ...STALE]);
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(1);
});

// Last, as it turns the automatic checks off.
test('opening the popup checks the page', async () => {
  site.add('/press', article());
  const page = await open('/before-press', '<title>Empty</title>');
  await expect.poll(() => highlighted(page), PATIENTLY).toEqual(STALE);
});
