// From the worklist to a saved tag, with the built extension in a real Chromium on a real MediaWiki.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatDate, localDay } from '../../../src/calendar/index.ts';
import { expectAccessible } from '../../e2e/harness/accessible.ts';
import type { Harness } from '../../e2e/harness/index.ts';
import { PATIENTLY, shareBrowser } from '../../e2e/harness/shared.ts';
import { TEMPLATES } from '../fixtures/articles.ts';
import { MediaWiki } from './mediawiki.ts';
import { activate, cardOf, onCard } from './popup.ts';

const TODAY = localDay(new Date());
const MONTH = formatDate(TODAY.slice(0, 7));
const HOSPITAL = 'A new hospital is scheduled to open in 2019.';
const TERMINAL = 'A second terminal is scheduled to open in 2098.';
const QUARRY = 'The quarry currently employs 40 people.';
const CAPTION = 'A new pier is scheduled to open in 2018.';
const CENSUS = 'At the 2008 census, the parish had 1,200 households.';
const NOTE = '<ref>[https://news.example/a Hospital plan]. 4 May 2016.</ref>';
const TEXT = `{| class="infobox"
! Population (2011)
| 3,104
|-
! Revenue
| £2 million (2019)
|}
'''Marl''' is a town on the coast, founded by Zoë & Sons. ${QUARRY}

== People ==
${CENSUS}

{{Quote|${CAPTION}}}

== Works ==
The first quay was built in 1824. A new [[hospital]] is scheduled to open in 2019.${NOTE} The quay is of oak.

${TERMINAL}

== References ==
<references />`;
const fixture = (name: string) => `require '${join(import.meta.dirname, '../fixtures', name)}.php';`;
const SETUPS = {
  'the old parser': '',
  Parsoid: fixture('parsoid'),
  'VisualEditor as the default': fixture('visual-editor'),
};

let harness: Harness;
let wiki: MediaWiki;
shareBrowser((shared) => {
  harness = shared;
});
beforeAll(async () => {
  const titles = [...Object.keys(SETUPS), 'Several', 'Changed', 'Conflict', 'Kept', 'Watched'].map(
    (name) => `Marl & ${name}`,
  );
  const articles = Object.fromEntries(titles.map((title) => [title, [{ on: TODAY, text: TEXT }]]));
  wiki = await MediaWiki.start({ ...TEMPLATES, ...articles });
});
afterAll(() => wiki?.stop());

async function check(page: Page) {
  const popup = await harness.press(page);
  await harness.finished(page);
  return popup;
}

async function open(name: string) {
  const page = await harness.visit(wiki.url(`Marl & ${name}`));
  return { page, popup: await check(page) };
}

const saved = async (name: string) => (await fetch(wiki.url(`Marl & ${name}`, { action: 'raw' }))).text();

async function save(page: Page) {
  await page.click('#wpSave');
  await page.waitForURL((url) => !url.searchParams.has('action'));
}

test.each(Object.entries(SETUPS))('from the worklist to a saved tag, with %s', (name, setting) =>
  wiki.withSetting(setting, async () => {
    const editPage = await (await fetch(wiki.url(`Marl & ${name}`, { action: 'edit' }))).text();
    expect(editPage.includes('wpTextbox1')).toBe(!name.includes('VisualEditor'));
    const { page, popup } = await open(name);
    expect((await page.locator('section[data-mw-section-id]').count()) > 0).toBe(name === 'Parsoid');
    expect(await popup.text(await cardOf(popup, HOSPITAL))).toContain('Source: 4 May 2016 · news.example');
    await onCard(popup, HOSPITAL, 'Tag with Update inline');

    expect(await page.locator('.diff-addedline').textContent()).toContain('</ref>{{Update inline|reason=');
    expect(await page.inputValue('#wpTextbox1')).toMatch(/^== Works ==.*in 2098\.\s*$/s);
    expect(await page.inputValue('#wpSummary')).toMatch(/^\/\* Works \*\/ Tag a statement/);
    expect(await saved(name)).toBe(TEXT);
    await save(page);
    const [before, after] = (await saved(name)).split(
      new RegExp(`\\{\\{Update inline\\|reason=[^|]+\\|date=${MONTH}}}`),
    );
    expect([before + after, before.endsWith(NOTE)]).toEqual([TEXT, true]);

    const again = await check(page);
    await cardOf(again, QUARRY);
    expect(await again.text('.findings')).not.toContain(HOSPITAL);
    await activate(again, '.chip', 'Not expired');
    await onCard(again, TERMINAL, 'Tag with Update after');
    await save(page);

    // An {{Update after}} shows nothing until it is due.
    await page.goto(wiki.url(`Marl & ${name}`));
    const last = await check(page);
    if (name === 'Parsoid') await expect.poll(() => last.text(), PATIENTLY).toContain('Tagged 2');
    await activate(last, '.chip', 'Tagged');
    expect(await last.text(await cardOf(last, TERMINAL))).toContain('Tagged: {{Update after}} 1 January 2099');
    expect(await last.text(await cardOf(last, HOSPITAL))).toContain(`Tagged: [needs update] since ${MONTH}`);
    expect(await last.text('.findings')).not.toContain('Tag with Update');
  }),
);

test('filters old figures, oldest first, and makes one edit of several tags', async () => {
  const { page, popup } = await open('Several');
  await activate(popup, '.kind-filter button', 'Old figures');
  await expect.poll(() => popup.text('.findings'), PATIENTLY).toMatch(/^(?!.*hospital).*2008.*2011.*2019/s);
  await activate(popup, '.kind-filter button', 'All');
  await onCard(popup, HOSPITAL, 'Add to edit');
  await onCard(popup, CAPTION, 'Add to edit');
  const quarry = await onCard(popup, QUARRY, 'Templates');
  await popup.fill(`${quarry} input`, 'March 2026');
  await popup.press('Enter');
  await activate(popup, `${quarry} .tag-panel button`, 'Add to edit');
  await expect.poll(() => popup.text('.edit-bar'), PATIENTLY).toContain('Tag 3 sentences');
  await expectAccessible(popup);

  await activate(popup, '.edit-bar button', 'Tag 3');
  const caption = await cardOf(popup, CAPTION);
  await expect.poll(() => popup.text(caption), PATIENTLY).toMatch(/not certain.*\{\{Update inline.*Copy/s);
  await activate(popup, '.edit-bar button', 'Tag 2');
  await save(page);
  expect(await saved('Several')).toContain(`${NOTE}{{Update inline|`);
  expect(await page.textContent('.mw-parser-output')).toMatch(
    /The quarry currently employs 40 people as of March\s2026/,
  );

  const again = await check(page);
  await harness.state(page, ({ findings }) => findings.some(({ tags }) => tags?.[0].date === '2026-03'));
  await expect.poll(() => again.text(), PATIENTLY).toContain('Tagged 2');
});

test('an article that has changed is not edited, and the tag can be copied', async () => {
  const { page, popup } = await open('Changed');
  await wiki.edit('Marl & Changed', `${TEXT}\nMore.`);
  const card = await onCard(popup, HOSPITAL, 'Tag with');
  await expect.poll(() => popup.text(card), PATIENTLY).toMatch(/has changed since.*\{\{Update inline.*Copy/s);
  expect(page.url()).toBe(wiki.url('Marl & Changed'));
});

test('gathered tags outlast the popup, the page, the worker and another’s edit, until they are saved', async () => {
  const { page, popup } = await open('Kept');
  for (const sentence of [HOSPITAL, QUARRY, CENSUS]) await onCard(popup, sentence, 'Add to edit');
  await expect.poll(() => popup.text('.edit-bar'), PATIENTLY).toContain('Tag 3 sentences');
  await popup.close();
  await page.goto(wiki.url('Marl & Several'));
  await harness.stopWorker();
  await wiki.edit('Marl & Kept', TEXT.replace('1,200', '1,250'));

  await page.goto(wiki.url('Marl & Kept'));
  const again = await check(page);
  await expect.poll(() => again.text('.edit-bar'), PATIENTLY).toMatch(/has changed since.*Tag 2 sentences/s);
  await activate(again, '.edit-bar button', 'Tag 2');
  await page.waitForSelector('.diff-addedline');
  await page.goto(wiki.url('Marl & Kept'));
  await activate(await check(page), '.edit-bar button', 'Tag 2');
  await save(page);
  expect((await saved('Kept')).match(/\{\{(?:When|Update inline)\|/g)).toHaveLength(2);

  await check(page);
  await expect.poll(() => harness.inWorker('chrome.storage.session.get()'), PATIENTLY).toEqual({});
  expect((await harness.state(page)).tagging).toMatchObject({ queued: {}, failure: null });
});

test('a logged-in editor saves under their name, with their preferences, and goes on watching the article', () =>
  wiki.withSetting(`${fixture('visual-editor')} ${fixture('preferences')}`, async () => {
    const page = await harness.visit(wiki.url('Special:UserLogin'));
    await page.fill('#wpName1', 'Admin');
    await page.fill('#wpPassword1', wiki.password);
    await Promise.all([page.waitForNavigation(), page.click('#wpLoginAttempt')]);
    await page.goto(wiki.url('Marl & Watched', { action: 'watch' }));
    await Promise.all([page.waitForNavigation(), page.click('#mw-content-text button[type=submit]')]);

    await page.goto(wiki.url('Marl & Watched'));
    await onCard(await check(page), HOSPITAL, 'Tag with');
    await page.waitForSelector('.diff-addedline');
    expect([await page.isChecked('#wpWatchthis'), await page.isChecked('#wpMinoredit')]).toEqual([true, true]);
    await save(page);
    expect(await page.locator('#ca-unwatch').count()).toBe(1);
    await page.goto(wiki.url('Marl & Watched', { action: 'history' }));
    expect(await page.textContent('#pagehistory li')).toMatch(/Admin.*Tag a statement/s);
    await page.context().clearCookies();
  }));

test('an edit made while the diff is open is not lost', async () => {
  const { page, popup } = await open('Conflict');
  await onCard(popup, HOSPITAL, 'Tag with');
  await page.waitForSelector('.diff-addedline');
  await wiki.edit('Marl & Conflict', TEXT.replace('of oak', 'of elm'));
  await Promise.all([page.waitForNavigation(), page.click('#wpSave')]);
  expect(await saved('Conflict')).toContain('of elm');
});
