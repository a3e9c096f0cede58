// Text that is not in an ordinary article is read, or else the reader is told that it was not.
import { expect, test } from 'vitest';
import { SITES } from '../page/sites.ts';
import { article, STALE } from './fixtures/pages.ts';
import { expectAccessible } from './harness/accessible.ts';
import { type Harness, highlighted } from './harness/index.ts';
import { card, highlightStyle, pointIn } from './harness/on-page.ts';
import { PATIENTLY, shareBrowser } from './harness/shared.ts';

let harness: Harness;
shareBrowser((shared) => {
  harness = shared;
});

const shows = (view, text) => expect.poll(() => view.text(), PATIENTLY).toContain(text);
const paints = (frame, sentences) => expect.poll(() => highlighted(frame), PATIENTLY).toEqual(sentences);
const OFFER = 'The offer is valid until 8 March 2020.';
const HISTORY = '<h1>The harbour</h1><time>6 March 2019</time><p>The harbour was built of granite in 1821.</p>';

test('a thread is read post by post at an address that says nothing', async () => {
  const page = await harness.open(SITES.find(({ path }) => path.includes('forum-on-a-mirror')).html);
  await harness.check(page);
  const { sentences } = await harness.ask(page, 'getReport');
  expect(sentences.slice(-4).map(({ writtenOn }) => writtenOn)).toEqual([
    '2019-03-06',
    '2019-03-20',
    '2020-05-02',
    '2021-08-09',
  ]);
});

test('the popup says that most of a page was left out, and checks all of it when asked', async () => {
  const comment = (text, day) => `<li><div><time>${day} March 2019</time></div><p>${text}</p></li>`;
  const memories = ['grandfather', 'uncle', 'aunt', 'cousin'].map(
    (who) => `My ${who} was born in a house on the old quay.`,
  );
  const page = await harness.open(`<article>${HISTORY}</article>
    <ol id="comments">${[...memories, OFFER].map((text, at) => comment(text, at + 7)).join('')}</ol>`);
  const popup = await harness.press(page);
  await shows(popup, 'Most of this page’s text was left out');
  expect(await popup.text()).not.toMatch(/Nothing looks|None of the sentences/);
  await expectAccessible(popup);

  await popup.click('button', 'Check all of it');
  await paints(page, [OFFER]);
  await shows(popup, '1 sentence is probably out of date.');
  expect(await popup.text()).not.toContain('left out');
});

test('plain text is read and painted', async () => {
  const text = `Harbour news\n\nThe harbour was built in 1821. ${OFFER.replace('valid ', 'valid\n')}\n`;
  const page = await harness.open(text, { 'content-type': 'text/plain; charset=utf-8' });
  await harness.check(page);
  await paints(page, [OFFER]);
});

test.each([
  [
    'an iframe',
    (src) =>
      `<h1>Our reader</h1><iframe src="${src}" style="margin: 90px; padding: 20px" width="700" height="500"></iframe>`,
  ],
  ['a frameset', (src) => `<frameset cols="200,*"><frame src="about:blank"><frame src="${src}"></frameset>`],
])('an article in %s is painted, has its card, and is followed to the next', async (_, shell) => {
  const address = harness.site.add('/framed', article());
  const page = await harness.open(shell(address));
  const frame = page.frame({ url: address });
  expect((await harness.check(page)).page.dates.written.date).toBe('2019-03-06');
  await paints(frame, STALE);
  expect((await highlightStyle(frame)).line).toBe('underline');

  const holder = await frame.frameElement();
  const origin = await holder.evaluate((element) => {
    const [{ x, y }, padding] = [
      element.getBoundingClientRect(),
      Number.parseFloat(getComputedStyle(element).paddingTop),
    ];
    return { x: x + element.clientLeft + padding, y: y + element.clientTop + padding };
  });
  const [x, y] = await pointIn(frame, 0);
  await page.mouse.move(origin.x + x, origin.y + y);
  await card(page).waitFor();
  const box = await card(page).boundingBox();
  expect(Math.abs(box.y + box.height / 2 - (origin.y + y))).toBeLessThan(box.height + 30);
  await card(page).getByRole('button', { name: 'Dismiss' }).click();
  await paints(frame, STALE.slice(1));

  await frame.goto(harness.site.add('/framed-next', `${HISTORY}<p>${OFFER}</p>`));
  await paints(frame, [OFFER]);
  await harness.ask(page, 'clear');
  await paints(frame, []);
});

test('going to a finding scrolls its frame', async () => {
  const address = harness.site.add('/tall', `${HISTORY}<p style="margin: 3000px 0">${OFFER}</p>`);
  const page = await harness.open(
    `<iframe src="${address}" style="margin: 2000px 0" width="700" height="400"></iframe>`,
  );
  await harness.check(page);
  await harness.ask(page, 'step', 1);
  const { y } = await page.frame({ url: address }).getByText(OFFER).boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(await page.evaluate(() => innerHeight));
});

test('a frame from another site is named as unread', async () => {
  const address = harness.site.add('/elsewhere', article()).replace('127.0.0.1', 'localhost');
  const page = await harness.open(`<iframe src="${address}" style="width: 95vw; height: 90vh"></iframe>`);
  await shows(await harness.press(page), 'A frame from another site can’t be read.');
});
