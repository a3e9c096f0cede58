import { expect, test } from 'vitest';
import { STALE } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import {
  button,
  cards,
  checked,
  editor,
  exported,
  holds,
  retype,
  says,
  setDate,
  textOf,
  write,
} from './harness/draft.ts';
import type { Harness } from './harness/index.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const QUOTE = '“We found the crack yesterday,” it said.';
const story = (bought: string, until: string, report: string) =>
  `The council bought the ferry ${bought}.\n\n${QUOTE} The bridge is closed to traffic until ${until}.\n\n` +
  `The harbour trust will publish its report ${report}.`;
const ORIGINAL = story('last year', 'Friday', 'next month');

const lists = (page, name: string, sentences: string[]) =>
  expect.poll(async () => (await cards(page, name)).sort(), PATIENTLY).toEqual(sentences.toSorted());

test('a journalist dates a draft, rewords it, undoes, copies and exports it', async () => {
  const page = await harness.visit(harness.url('draft'));
  await editor(page).waitFor();
  await expectAccessible(page);
  await retype(page, ORIGINAL);
  await page.getByText('Say when it was written').waitFor();
  await setDate(page, 'Written on', '6 March 2019');
  await lists(page, 'Facts to re-check', [STALE[0], STALE[2]]);
  await setDate(page, 'Runs on', '11 March 2019');
  await lists(page, 'Facts to re-check', [STALE[0]]);
  await lists(page, 'Questions', [QUOTE]);
  await button(page, 'yesterday [5 March 2019]').waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'The council bought' }).click();
  expect(await page.evaluate(() => getSelection().toString())).toBe('last year');

  await button(page, 'Accept').first().click();
  await holds(page, story('in 2018', 'Friday', 'next month'));
  await says(page, '3 dates');
  await page.keyboard.press('Enter');
  await holds(page, story('in 2018', '8 March 2019', 'next month'));
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await holds(page, ORIGINAL);

  await says(page, '4 dates');
  await page.getByRole('list', { name: 'Dates to reword' }).getByRole('button', { name: 'Skip' }).last().click();
  await expectAccessible(page);
  const csv = await exported(harness, page, 'CSV');
  expect(csv).toContain('The council bought the ferry in 2018.');
  expect(csv).not.toContain('April 2019');
  expect(JSON.parse(await exported(harness, page, 'JSON'))).toMatchObject({
    published: '2019-03-06',
    today: '2019-03-11',
  });

  await button(page, 'Accept all').click();
  const result = story('in 2018', '8 March 2019', 'next month');
  await holds(page, result);
  await says(page, '1 date ');
  await button(page, 'Skip').click();
  await page.getByText('All done, but for 2 dates that you skipped.').waitFor();
  await button(page, 'Copy text').click();
  await page.getByText('Copied.').waitFor();
  await editor(page).press('Control+End');
  await page.keyboard.press('Control+v');
  await holds(page, result + result);
});

test('Undo takes back typing, a rewrite and a date in turn, and Redo restores them', async () => {
  const page = await write(harness, 'The mill closed last year.', 'March 2019');
  await button(page, 'Accept').click();
  await page.getByText('There are no dates left to reword.').waitFor();
  await editor(page).press('Control+End');
  await page.keyboard.type(' It made flour.');
  await page.keyboard.press('Control+z');
  await holds(page, 'The mill closed in 2018.');
  await page.keyboard.press('Control+z');
  await holds(page, 'The mill closed last year.');
  await page.keyboard.press('Control+z');
  await page.getByText('Say when it was written').waitFor();
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.press('Control+y');
  await button(page, 'Redo').click();
  await holds(page, 'The mill closed in 2018. It made flour.');
});

test('a doubtful date is a question, which Accept all leaves and the writer answers', async () => {
  const page = await write(harness, 'The mill closed last year. The council met last Tuesday.', '6 March 2019');
  await lists(page, 'Questions', ['The council met last Tuesday.']);
  await expectAccessible(page);
  await button(page, 'Accept all').click();
  await holds(page, 'The mill closed in 2018. The council met last Tuesday.');
  await says(page, '1 date ');
  expect(await page.getByText('no dates left').count()).toBe(0);
  expect(await exported(harness, page, 'Markdown checklist')).toMatch(
    /\*\*to decide\*\*: “last Tuesday”: .*26 February 2019/,
  );

  await button(page, 'on 26 February 2019').click();
  await holds(page, 'The mill closed in 2018. The council met on 26 February 2019.');
  await page.getByText('There are no dates left to reword.').waitFor();
});

test('the style of dates is guessed from the text, can be set, and is kept', async () => {
  const page = await write(
    harness,
    'The color of the harbor center is gray. The mayor honored a neighbor yesterday.',
    '6 March 2019',
  );
  await page.locator('ins', { hasText: 'March 5, 2019' }).waitFor();
  await page.getByLabel('Date style').selectOption('day-first');
  await page.locator('ins', { hasText: '5 March 2019' }).waitFor();
  await page.getByText('Saved on this device').waitFor();
  await page.reload();
  await page.locator('ins', { hasText: '5 March 2019' }).waitFor();
});

test('facts are grouped by kind, a person is listed once, and an offer is the writer’s to take', async () => {
  const text =
    'President Ann Lee visited the mill last year. President Lee thanked its founders. A ferry ticket costs £2.';
  const page = await write(harness, text, '6 March 2019');
  await lists(page, 'Facts to re-check: prices', ['A ferry ticket costs £2.']);
  const posts = page.getByRole('list', { name: 'Facts to re-check: roles' }).getByRole('listitem');
  expect(await posts.allTextContents()).toEqual([
    expect.stringMatching(/^Ann Lee in 2 sentences.*A role held in March 2019/),
  ]);
  expect(await posts.locator('mark').allTextContents()).toEqual(['President']);
  await expectAccessible(page);

  await button(page, 'Accept all').click();
  await page.getByText('There are no dates left to reword.').waitFor();
  expect(await textOf(page)).not.toContain('Then');
  await button(page, 'Then-President').click();
  await expect.poll(() => textOf(page), PATIENTLY).toContain('Then-President');
  await checked(page);
  await posts.getByRole('button', { name: 'Mark checked' }).click();
  await says(page, '1 fact ');
  expect(await page.locator('.fact-mark').allTextContents()).toEqual([expect.stringContaining('£2')]);
});

test('a person’s card shows each thing to check where it is first said, with its offer', async () => {
  const [post, age] = ['President Ann Lee opened the mill.', 'Lee, 54, thanked its founders.'];
  const page = await write(harness, `${post} ${age} President Lee is expected to resign in 2020.`, '6 March 2019');
  const card = page.getByRole('listitem').filter({ hasText: /^Ann Lee/ });
  expect(await card.locator('.sentence').allTextContents()).toEqual([post, age]);
  await button(page, '54 at the time').click();
  await expect.poll(() => card.locator('.sentence').allTextContents(), PATIENTLY).toEqual([post]);
  expect(await card.textContent()).not.toContain('54');
  expect(await textOf(page)).toContain('Lee, 54 at the time, thanked');
});
