import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { article, closure, LASTING, STALE, STORY, thread } from './fixtures/pages.ts';
import { type Harness, highlighted, until } from './harness/index.ts';
import { highlightStyle } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';
import { idOf, paints, shows } from './harness/view.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const storage = () => harness.control.evaluate(() => chrome.storage.local.get(null));
const dismiss = async (page, text, to = true) => harness.ask(page, 'setDismissed', await idOf(harness, page, text), to);
const replaceAddress = (page, path) => page.evaluate((to) => history.replaceState(null, '', to), path);
const isAt = (page, path) => harness.state(page, ({ page: read }) => read?.url.endsWith(path));
const POSTS = STALE.map((text, place): [string, string] => [`2019-03-0${place + 4}`, `${LASTING[place]} ${text}`]);

async function checkedAt(path, html) {
  const page = await harness.visit(harness.site.add(path, html));
  await harness.check(page);
  return page;
}

test.each([
  ['/t/bridge/41', '/t/bridge/41/7'],
  ['/talk/3', '/talk/9'],
  ['/talk?post=2', '/talk?after=c9f'],
])('dismissals made before and after %s scrolls to %s are there on reload', async (first, later) => {
  const html = article();
  for (const path of [first, later]) harness.site.add(path.split('?')[0], html);
  const page = await harness.visit(harness.site.origin + first);
  await harness.check(page);
  await dismiss(page, STALE[0]);
  await replaceAddress(page, later);
  await isAt(page, later);
  await page.reload();
  await harness.check(page);
  expect(await highlighted(page)).toEqual(STALE.slice(1));

  await dismiss(page, STALE[1]);
  await page.goto(harness.site.origin + first);
  await harness.check(page);
  expect(await highlighted(page)).toEqual([STALE[2]]);
});

test('a thread keeps its notes at a post never visited, shares none with its namesake, and can be left clean', async () => {
  const page = await checkedAt('/t/bridge/52/3', thread(POSTS));
  await dismiss(page, STALE[0]);
  expect(await highlighted(await checkedAt('/t/bridge/53', thread(POSTS)))).toEqual(STALE);

  const later = await checkedAt('/t/bridge/52/18', thread(POSTS));
  expect(await highlighted(later)).toEqual(STALE.slice(1));
  await dismiss(later, STALE[0], false);
  expect(await storage()).toEqual({});
});

const SECOND = `<p>The quay was built of granite in 1790. ${closure('west', 4)}</p><p>Slate was its first cargo.</p>`;

test.each([
  ['at once', 'The west dock', ['address', 'story']],
  ['address first, under the same headline', 'A history of the harbour', ['address', 'wait', 'story']],
  ['story first', 'The west dock', ['story', 'wait', 'address']],
])('a story swapped in %s does not take the date set for the first', async (_, title, steps) => {
  const page = await checkedAt('/news/1', article(STORY, { published: '' }));
  await harness.ask(page, 'setPageDate', '2019-03-06');
  const swap = (heading, body) =>
    page.evaluate(
      ([text, html]) => {
        document.title = text;
        document.querySelector('article').innerHTML = `<h1>${text}</h1>${html}`;
      },
      [heading, body],
    );
  const hasSecond = ({ findings }) => findings.some(({ text }) => text === closure('west', 4));
  for (const step of steps) {
    if (step === 'address') await replaceAddress(page, '/news/2');
    else if (step === 'story') await swap(title, SECOND);
    else await (steps[0] === 'address' ? isAt(page, '/news/2') : harness.state(page, hasSecond));
  }
  const state = await harness.state(page, (now) => hasSecond(now) && now.page.url.endsWith('/news/2'));
  expect(state.userDate).toBeNull();
  expect(await highlighted(page)).toEqual([]);
  expect(Object.keys(await storage())).toEqual([`page:${harness.site.origin}/news/1`]);

  await replaceAddress(page, '/news/1');
  await swap('A history of the harbour', STORY);
  await paints(page, STALE);
});

test('a date set for a thread says that posts keep their own, and can be reset at once', async () => {
  const page = await harness.open(thread(POSTS));
  const popup = await harness.press(page);
  await shows(popup, '3 sentences are');
  await popup.click('button', 'Change');
  await shows(popup, 'Posts keep their own dates');
  await popup.fill('.field input', '2015');
  await popup.press('Enter');
  await shows(popup, 'Set by you. Posts keep their own dates');
  await popup.click('button', 'Reset');
  await until(async () => (await harness.state(page)).userDate === null);
});

test('the settings and notes of version 1 open whole, and are left as they are', async () => {
  const text = readFileSync(new URL('fixtures/stored-version-1.json', import.meta.url), 'utf8');
  const records = JSON.parse(text.replace('http://localhost', harness.site.origin));
  await harness.control.evaluate((items) => chrome.storage.local.set(items), records);
  const page = await checkedAt('/ferry', article(`<p>The pier is closed until Friday.</p>${STORY}`));

  const { userDate, findings } = await harness.state(page);
  expect(userDate).toBe('2016-05-10');
  expect(findings.filter(({ dismissed }) => dismissed).map(({ text }) => text)).toEqual([
    'The pier is closed until Friday.',
  ]);
  expect((await highlightStyle(page)).line).toBe('underline');
  expect(await storage()).toEqual(records);

  const options = await harness.visit(harness.url('options'));
  await options.getByLabel('Mark details to update').click();
  await expect
    .poll(async () => (await storage()).settings.value, PATIENTLY)
    .toEqual({ ...records.settings.value, paintsAsides: true });
});
