import { afterAll, beforeAll, expect, test } from 'vitest';
import { article, closure, STALE, STORY } from '../e2e/fixtures/pages.ts';
import { highlighted } from '../e2e/harness/index.ts';
import { highlightStyle, pointIn } from '../e2e/harness/on-page.ts';
import { PATIENTLY } from '../e2e/harness/shared.ts';
import { paints, shows } from '../e2e/harness/view.ts';
import { type Firefox, launchFirefox } from './launch.ts';

let firefox: Firefox;
beforeAll(async () => {
  firefox = await launchFirefox();
});
afterAll(() => firefox?.close());

/** On the site that is checked automatically. */
const open = (path, html, headers?) => firefox.open(firefox.site.add(path, html, headers));
/** On the same server under another name, which only a press of the button opens to us. */
const openUnchecked = (path, html) => firefox.open(firefox.site.add(path, html).replace('127.0.0.1', 'localhost'));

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

test('the toolbar button checks a page, and its popup dismisses, redates and clears', async () => {
  const page = await openUnchecked('/press', article());
  const popup = firefox.view('popup');
  expect(await highlighted(page)).toEqual([]);
  await firefox.press();
  await shows(popup, '3 sentences are probably out of date.');
  await paints(page, STALE);
  await expect.poll(firefox.badge, PATIENTLY).toBe('3');

  await popup.click('.sentence', STALE[1]);
  await paints(page, [STALE[1]], 'chosen');
  await popup.click('[aria-current="true"] button', 'Dismiss');
  await paints(page, [STALE[0], STALE[2]]);
  await popup.click('button', 'Change');
  await popup.set('.field input', '4 May 2016');
  await shows(popup, 'Set by you');
  await shows(popup, 'Friday 6 May 2016');

  await popup.click('button', 'Clear');
  await paints(page, []);
  await expect.poll(firefox.badge, PATIENTLY).toBe('');
  await popup.close();
});

test('the sidebar moves the day, follows the tabs, and says when a page is the browser’s own', async () => {
  const page = await open('/sidebar', article());
  const sidebar = firefox.view('panel');
  await firefox.inWindow(
    `SidebarController.show([...SidebarController.sidebars.keys()].find((id) => id.endsWith('-sidebar-action')))`,
  );
  await shows(sidebar, '3 of 3 claims expired');
  await sidebar.set('[type="range"]', '0');
  await paints(page, []);
  await shows(sidebar, '0 of 3 claims expired');
  await (await page.waitForSelector('best-before-day >>> button')).click();
  await shows(sidebar, '3 sentences are');

  await openUnchecked('/unchecked', article());
  await sidebar.click('button', 'Check this page');
  await shows(sidebar, 'Press the toolbar button');
  await firefox.inWindow(`openTrustedLinkIn('about:license', 'tab')`);
  await shows(sidebar, 'Nothing is highlighted');
  await firefox.press();
  await shows(firefox.view('popup'), 'This page can’t be read');
  await shows(sidebar, 'This page can’t be read');
  await firefox.view('popup').close();
  await firefox.inWindow('SidebarController.hide()');
});

test('the draft page opens from the popup, checks a file and rewords it', async () => {
  await open('/to-draft', article());
  await firefox.press();
  await firefox.view('popup').click('button', 'Check a draft');
  const draft = firefox.view('draft');
  const text = `---\ndate: 2019-03-06\n---\n\nThe council bought the ferry last year. ${STALE[1]}\n`;
  await draft.openFile({ name: 'story.md', text });
  await shows(draft, 'Accept all');
  await expect.poll(() => draft.text('[aria-label^="Facts to re-check"]'), PATIENTLY).toContain(STALE[1]);
  await draft.click('button:not([aria-disabled="true"])', 'Accept all');
  await expect.poll(() => draft.text('.cm-content'), PATIENTLY).toContain('bought the ferry in 2018.');
  await shows(draft, 'Saved on this device');
});
