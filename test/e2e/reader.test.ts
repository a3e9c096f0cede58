import { expect, test } from 'vitest';
import { article, LASTING, longStory, STALE, STORY } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import { downloaded } from './harness/download.ts';
import { type Harness, until } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';
import type { Target } from './harness/target.ts';
import { idOf, openPanel, paints, shows, texts } from './harness/view.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const focused = (view: Target) => view.evaluate(() => document.activeElement.textContent);

async function pressOn(html: string, expected: string) {
  const page = await harness.open(html);
  const popup = await harness.press(page);
  await shows(popup, expected);
  return { page, popup };
}

test('a reader checks a page, visits and dismisses a finding, exports the rest and clears the page', async () => {
  const { page, popup } = await pressOn(article(), '3 sentences are probably out of date.');
  expect(await popup.text('.page-date')).toMatch(/6 March 2019 · \d+ years old.*From the page’s metadata/s);
  const byPriority = (await harness.state(page)).findings.toSorted((one, other) => other.priority - one.priority);
  expect(await texts(popup, '.sentence')).toEqual(
    byPriority.map(({ text }) => text).filter((text) => STALE.includes(text)),
  );
  await expectAccessible(popup);

  await popup.click('.sentence', STALE[1]);
  await paints(page, [STALE[1]], 'chosen');
  const chosen = () => popup.text('[aria-current="true"]');
  await expect.poll(chosen, PATIENTLY).toMatch(/^Plan.*2021, has passed.*Expired 31 Dec 2021\s+\d\d% sure/is);
  await popup.press('Tab');
  await popup.press('Enter');
  await paints(page, [STALE[0], STALE[2]]);
  await paints(page, [], 'chosen');
  await expect.poll(() => focused(popup), PATIENTLY).toBe('Undo');
  await expectAccessible(popup);
  await popup.press('Enter');
  await paints(page, STALE);

  await shows(popup, '3 sentences are');
  const place = (await texts(popup, '.sentence')).indexOf(STALE[0]) + 1;
  await popup.click(`.finding:nth-child(${place}) button`, 'Dismiss', 2);
  await shows(popup, '2 sentences are');
  await page.reload();
  const again = await harness.press(page);
  await shows(again, '2 sentences are');
  await again.click('button', 'Export');
  await expectAccessible(again);
  const { name, text } = await downloaded(harness, () => again.click('button', 'Markdown checklist'));
  expect(name).toBe('best-before-a-history-of-the-harbour.md');
  expect(text).toContain(`**probably out of date**: ${STALE[1]} ([show](${page.url()}#:~:text=`);
  expect(text).not.toContain(STALE[0]);

  const last = await harness.press(page);
  await shows(last, '2 sentences are');
  await last.click('button', 'Clear');
  await paints(page, []);
  await last.click('button', 'Check this page');
  await paints(page, STALE.slice(1));
});

test('the side panel’s timeline moves the highlights, by keyboard and by mouse, and follows the tabs', async () => {
  const page = await harness.open(article());
  const panel = await openPanel(harness, page);
  await shows(panel, '3 of 3 claims expired');
  await expectAccessible(panel);

  await panel.evaluate(() => document.querySelector('[type="range"]').focus());
  await panel.press('Home');
  await paints(page, []);
  await shows(panel, 'Expires soon 1');
  await shows(panel, 'Not expired 2');
  await expectAccessible(panel);
  await panel.press('ArrowRight');
  await paints(page, [STALE[0]]);
  expect(await panel.evaluate(() => document.activeElement.ariaValueText)).toBe('9 March 2019, 1 of 3 claims expired');
  await panel.click('[type="range"]');
  await paints(page, [STALE[0], STALE[2]]);
  await panel.click('button', 'Back to today');
  await paints(page, STALE);

  await harness.open(article());
  await panel.click('button', 'Check this page');
  await shows(panel, 'Press the toolbar button');
  await page.bringToFront();
  await shows(panel, STALE[1]);

  await harness.visit('chrome://version');
  await panel.click('button', 'Check this page');
  await shows(panel, 'This page can’t be read');
  // The browser gives no sign that this one is closed to us until the button is pressed.
  const blank = await harness.visit('data:text/html,Blank');
  await shows(panel, 'Nothing is highlighted');
  await harness.press(blank);
  await shows(panel, 'This page can’t be read');
  await panel.close();
});

test('dragging the timeline leaves the panel where it is, though a finding far down the list is chosen', async () => {
  const { html, stale } = longStory('Marlow', 20);
  const page = await harness.open(html);
  const panel = await openPanel(harness, page);
  await shows(panel, '20 sentences are');
  await panel.click('.sentence', (await texts(panel, '.sentence')).at(-1));
  await until(() => panel.text('[aria-current="true"]'));
  await panel.evaluate(() => scrollTo(0, 0));
  const slider = () => panel.evaluate(() => document.querySelector('[type="range"]').getBoundingClientRect().top);
  const before = await slider();

  await panel.evaluate(() => document.querySelector('[type="range"]').focus());
  for (const [key, expected] of [
    ['Home', 'Nothing looks'],
    ['End', `${stale.length} sentences are`],
  ] as const) {
    await panel.press(key);
    await shows(panel, expected);
    expect(await slider()).toBe(before);
  }
  await panel.close();
});

test('a page with no date asks for one, and lists its claims as of unknown age', async () => {
  const body = STORY.replace(STALE[1], '');
  const { page, popup } = await pressOn(article(body, { published: '' }), 'No date was found');
  expect(await popup.text('[aria-pressed="true"]')).toBe('Age unknown 2');
  const setDate = async (typed) => {
    await popup.fill('.field input', typed);
    await popup.press('Enter');
  };
  await setDate('03/04/2019');
  await shows(popup, 'could be 3 April 2019 or 4 March 2019');
  await expectAccessible(popup);
  await setDate('March 2999');
  await shows(popup, 'March 2999 is still to come');
  await setDate('6th March 2019');
  await paints(page, [STALE[0], STALE[2]]);
  await shows(popup, 'Set by you');

  await popup.click('.chip', 'To reword');
  await expect
    .poll(async () => (await texts(popup, 'ins')).sort(), PATIENTLY)
    .toEqual(['8 March 2019', 'in April 2019']);
  await expectAccessible(popup);
  await popup.click('button', 'Reset');
  await shows(popup, 'Date unknown');
  await paints(page, []);
});

test('a date that can be read two ways is left to the reader', async () => {
  const html = article(`<p class="byline">Published 03/04/2019</p>${STORY}`, { published: '' });
  const { page, popup } = await pressOn(html, 'could mean 3 April 2019 or 4 March 2019');
  await popup.click('button', '4 March 2019');
  await expect.poll(async () => (await harness.state(page)).userDate, PATIENTLY).toBe('2019-03-04');
  await paints(page, STALE);
});

const FRENCH =
  '<p>Le pont est fermé pour les voitures, et il ne sera pas ouvert avant la fin des travaux dans la ville.</p>';

test.each([
  ['Nothing looks out of date.', article(`<p>${LASTING.join(' ')}</p>`)],
  ['No article text', '<!doctype html><title>Empty</title><canvas></canvas>'],
  ['This page is not in English', article(FRENCH.repeat(6))],
  [
    'nested more than',
    `<body><script>let at = document.body;
    for (let depth = 0; depth < 600; depth++) at = at.appendChild(document.createElement('div'));
    at.textContent = ${JSON.stringify(STALE[0])}</script>`,
  ],
])('the popup says “%s”', async (expected, html) => {
  await expectAccessible((await pressOn(html, expected)).popup);
});

const PDF =
  '%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj trailer<</Root 1 0 R>>';

test.each([
  ['application/pdf', PDF, 'This is a PDF'],
  ['application/xml', `<notes><note>${STALE[0]}</note></notes>`, 'This is a data file'],
  ['application/json', JSON.stringify(STALE), 'This is a data file'],
  [
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">${STALE[0]}</text></svg>`,
    'This is a picture',
  ],
  [
    'application/xhtml+xml',
    `<html xmlns="http://www.w3.org/1999/xhtml"><body><p>${STALE[1]}</p></body></html>`,
    '1 sentence is',
  ],
])('the check of a document of type %s ends, and the popup says what it is', async (type, body, expected) => {
  await shows(await harness.press(await harness.open(body, { 'content-type': type })), expected);
});

test('the popup says when the browser keeps it off a page, and offers the draft page', async () => {
  const popup = await harness.press(await harness.visit('chrome://version'));
  await shows(popup, 'This page can’t be read');
  await expectAccessible(popup);
  await popup.click('button', 'Paste text or open a file');
  await expect
    .poll(() => harness.browser.context.pages().map((page) => page.url()), PATIENTLY)
    .toContain(harness.url('draft'));
});

test('a long list is drawn a page at a time, and moves to the chosen finding', async () => {
  const { html, stale } = longStory('Marlow', 150);
  const { page, popup } = await pressOn(html, '150 sentences are');
  expect(await texts(popup, '.sentence')).toHaveLength(25);
  await popup.click('button', 'Show more (125 left)');
  await until(async () => (await focused(popup)) === (await texts(popup, '.sentence'))[25]);

  const findings = (await harness.state(page)).findings.filter(({ text }) => stale.includes(text));
  const last = findings.toSorted((one, other) => other.priority - one.priority).at(-1).text;
  await harness.ask(page, 'goTo', await idOf(harness, page, last));
  await expect.poll(() => texts(popup, '[aria-current="true"] .sentence'), PATIENTLY).toEqual([last]);
  await popup.click('button', 'Show earlier (125 above)');
  await expect.poll(() => texts(popup, '.sentence'), PATIENTLY).toHaveLength(50);
});

test('markup in a page’s text stays text', async () => {
  const sentence = 'The <img src=x> gate is closed until Friday.';
  const { popup } = await pressOn(article(`<p>${sentence.replace('<', '&lt;')}</p>${STORY}`), '4 sentences are');
  expect(await texts(popup, '.sentence')).toContain(sentence);
  expect(await texts(popup, 'main img')).toEqual([]);
});
