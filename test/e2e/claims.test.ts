import { expect, test } from 'vitest';
import { article, LASTING, longStory, STALE, STORY } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import { type Harness, highlighted } from './harness/index.ts';
import { card, pointIn } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';
import { paints, shows, texts } from './harness/view.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const PRICE = 'Tickets for the boat currently cost £2.';
const CENSUS = 'At the 2011 census the town had 4,120 inhabitants.';
const wordsOn = async (page) => [...(await highlighted(page, 'words')), ...(await highlighted(page, 'strong'))];

test('each main claim’s own words stand out, across markup and untidy white space', async () => {
  const untidy = 'Tick&shy;ets  for\n   the <i>boat</i>&nbsp;currently cost <b>£</b>2.';
  const page = await harness.open(article(`${STORY}<p>${untidy}</p>`));
  const { findings } = await harness.check(page);
  const main = findings.flatMap(({ text, claims }) =>
    claims.filter((claim) => claim.main).map(({ start, end }) => text.slice(start, end)),
  );
  expect(main).toHaveLength(4);
  expect((await wordsOn(page)).sort()).toEqual(main.sort());
});

test('the claim’s words still stand out in the sentence that the reader has gone to', async () => {
  const page = await harness.open(article(`<p>${LASTING.join(' ')} ${PRICE}</p>`));
  await harness.check(page);
  await harness.ask(page, 'step', 1);
  await paints(page, [PRICE], 'chosen');
  expect((await highlighted(page, 'chosen-words')).join()).toContain('£2');
});

test('sentences are tinted where few are stale, and left faint where many are', async () => {
  const sparse = await harness.open(article());
  await harness.check(sparse);
  expect(await highlighted(sparse, 'sentence')).toEqual(STALE);

  const { html, stale } = longStory('Marlow', 6);
  const crowded = await harness.open(html);
  await harness.check(crowded);
  expect(await highlighted(crowded)).toEqual(stale);
  expect(await highlighted(crowded, 'sentence')).toEqual([]);
  expect(await wordsOn(crowded)).toHaveLength(stale.length);
});

test('the popup names the kinds that have gone stale, and filters its list by them', async () => {
  const page = await harness.open(article(`<p>${LASTING.join(' ')} ${STALE[1]} ${STALE[2]} ${PRICE}</p>`));
  const popup = await harness.press(page);
  await shows(popup, '3 sentences are');
  expect(await popup.text('.kinds')).toMatch(/^2 plans.* 1 price/);

  await popup.click('.kind-filter button', 'Prices 1');
  await expect.poll(() => texts(popup, '.sentence'), PATIENTLY).toEqual([PRICE]);
  expect(await popup.text('.finding')).toMatch(/^Price.*A price from March 2019\./is);
  expect((await texts(popup, '.finding mark')).join()).toContain('£2');
  await expectAccessible(popup);
  await popup.click('.kind-filter button', 'All');
  await expect.poll(() => texts(popup, '.sentence'), PATIENTLY).toHaveLength(3);
});

test('an aside is listed, and is painted and explained only when the reader asks', async () => {
  const page = await harness.open(article(`<p>${LASTING.join(' ')} ${CENSUS}</p>`));
  const popup = await harness.press(page);
  await shows(popup, 'Worth a check: 1 old figure');
  expect(await popup.text('h2')).toBe('1 sentence has details to update.');
  expect(await popup.text('[aria-pressed="true"]')).toBe('To update 1');
  expect(await highlighted(page, 'aside')).toEqual([]);
  await expectAccessible(popup);

  await popup.click('label', 'Mark details to update');
  await expect.poll(async () => (await highlighted(page, 'aside')).join(), PATIENTLY).toContain('4,120');
  await popup.close();
  expect([await highlighted(page), await harness.badge(page)]).toEqual([[], '']);
  await page.mouse.move(...(await pointIn(page, 0, 'aside')));
  expect(await card(page).textContent()).toMatch(/^Old figureDetail to updateA figure for 2011/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await paints(page, [], 'aside');
});

test('a date that needs a person is listed with its options and why', async () => {
  const page = await harness.open(article(`<p>Engineers closed the old bridge last Tuesday.</p>${STORY}`));
  const popup = await harness.press(page);
  const { findings } = await harness.finished(page);
  const [{ options, why }] = findings.flatMap(({ suggestions }) => suggestions);
  await popup.click('.chip', 'To reword');
  await shows(popup, why);
  expect(options).toHaveLength(2);
  expect(await popup.text('.suggestions')).toContain(`last Tuesday could be ${options.join(' or ')}`);
  await expectAccessible(popup);
});
