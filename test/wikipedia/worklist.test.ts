// From an article's HTML to its lists, with the real model.
import { expect, test } from 'vitest';
import { hasOutcome } from '../../src/claims/outcome.ts';
import { Series } from '../../src/claims/series.ts';
import { checkPage } from '../../src/engine/check.ts';
import { isFinding, listsOf, ranked, statusOf, WIKI_LISTS } from '../../src/engine/findings.ts';
import { analyser } from '../../src/library/analyser.ts';
import { pageOf } from '../page/helpers.ts';

const TODAY = '2027-01-02';
const article = (html: string) =>
  pageOf(
    `<body class="mediawiki"><h1 id="firstHeading">Marl</h1><div id="mw-content-text"><p>Marl is a town on the coast.</p>${html}</div>`,
  );
const check = async (html: string, settings = {}) =>
  (await checkPage(await article(html), analyser, { today: TODAY, ...settings })).sentences.slice(2);
const worklist = async (html: string) => ranked((await check(html)).filter(WIKI_LISTS[0].holds));

/** The page, and the place of the words in square brackets. */
async function marked(text: string) {
  const page = await article(`<p>${text.replace(/[[\]]/g, '')}</p>`);
  const words = /\[(.*)\]/.exec(text)[1];
  const index = page.sentences.findIndex((one) => one.text.includes(words));
  const start = page.sentences[index].text.indexOf(words);
  return { page, index, span: { start, end: start + words.length } };
}

test.each([
  ['Its population rose from [2,800] in 2001 to 3,100 in 2011.', '2011'],
  ['Literacy rose from [60%] in 1979 to 90% of those over age 15 in 2020.', '2020'],
  ['In 2019 it employed 500 people, up from [300] in 2010.', '2019'],
  ['At the 2001 census Marl had [2,800] inhabitants.</p><p>The population was 3,100 at the 2021 census.', '2021'],
  ['Revenue was [£2 million] in 2012. By 2019 this had risen to £3 million.', '2019'],
  ['The population was 2,800 in 2001. The population was [3,100] in 2011.', undefined],
  ['The population was [2,800] in 2001. The population of Eel Island was 3,100 in 2011.', undefined],
  ['Revenue was [£2 million] in 2012, and profit was £1 million in 2019.', undefined],
  ['It had [500] students in 2012 and 400 teachers in 2019.', undefined],
  ['The population was [2,800] in 2001. The population is projected to be 3,100 in 2020.', undefined],
])('the figure that counts in place of: %s', async (text, year) => {
  const { page, index, span } = await marked(text);
  const series = new Series(page);
  expect(series.successor(series.figureAt(index, span), '2027')?.year).toBe(year);
});

const PLAN = 'A new station [is scheduled to open in 2015].';

test.each([
  [`${PLAN} It opened in March 2016.`, true],
  [`${PLAN} The project was cancelled.`, true],
  [`${PLAN}</p><p>Buses are few.</p><p>In 2016, the station was finally opened by the mayor.`, true],
  [`${PLAN} The opening was postponed to 2018.`, true],
  ['A new station [was due to open in 2015], but was cancelled in 2014.', true],
  ['The council [plans to build a pool in 2015]. The council opened the pool in 2017.', true],
  [`${PLAN} The old station opened in 1890.`, false],
  [`${PLAN} It has not yet opened.`, false],
  [`${PLAN} Construction began in 2014.`, false],
  [`${PLAN} The library opened in 2016.`, false],
  ['The council [plans to build a pool in 2015]. The council opened a library in 2017.', false],
  [`The station opened in 2016.</p><p>${PLAN}`, false],
])('whether the article reports the outcome of: %s', async (text, expected) => {
  const { page, index, span } = await marked(text);
  expect(hasOutcome(page, index, span)).toBe(expected);
});

test('the worklist has the newest figure, the open plan and the infobox, and leaves history out', async () => {
  const listed =
    await worklist(`<table class="infobox"><tr><th>Revenue<td>£2 million (2012)<tr><th>Employees<td>40 (2026)</table>
    <p>At the 2001 census, the town had a population of 2,800.</p><p>At the 2011 census, the town had a population of 3,100.</p>
    <p>A new station is scheduled to open in 2015. It opened in March 2016.</p><p>A new hospital is scheduled to open in 2019.</p>`);
  expect(listed.map(({ text }) => text).sort()).toEqual([
    'A new hospital is scheduled to open in 2019.',
    'At the 2011 census, the town had a population of 3,100.',
    'Revenue: £2 million (2012)',
  ]);
});

test('an older figure comes first, and a title in a history section last', async () => {
  const listed =
    await worklist(`<table class="infobox"><tr><th>Revenue<td>£2 million (2022)<tr><th>Employees<td>40 (2012)</table>
    <h2>History</h2><p>In 2004, Mayor Ann Lee opened the pier.</p>`);
  expect(listed.slice(0, 2).map(({ text }) => text)).toEqual(['Employees: 40 (2012)', 'Revenue: £2 million (2022)']);
});

test('a tagged sentence is listed apart, and says so in the command and exports', async () => {
  const [sentence] = await check('<p>As of 2009<sup class="asof-tag">[update]</sup>, the port employs 150 people.</p>');
  expect(listsOf(sentence).map(({ id }) => id)).toEqual(['tagged']);
  expect([isFinding(sentence), statusOf(sentence)]).toEqual([true, 'probably out of date, already tagged']);
});

test.each([
  [
    { name: 'as-of', date: '2009-05' },
    { verdict: 'expired', writtenOn: '2009-05', writtenBasis: 'exact' },
  ],
  [
    { name: 'when', date: '2009-05' },
    { verdict: 'expired', writtenOn: '2009-05', writtenBasis: 'bound' },
  ],
  [
    { name: 'update-after', date: '2090-01-01' },
    { verdict: 'current', expiresOn: '2089-12-31' },
  ],
  [
    { name: 'update-after', date: '2020' },
    { verdict: 'expired', expiresOn: '2020-12-31' },
  ],
])('the date of %j is used', async (tag, expected) => {
  const text = 'The quay is currently closed for repairs.';
  const [sentence] = await check(`<p>${text}</p>`, { wikiTags: new Map([[text, [tag]]]) });
  expect(sentence).toMatchObject({ ...expected, tags: [tag] });
});

test('a plain claim is listed however long and lasting its page is', async () => {
  const claims = [
    'The library is temporarily closed for refurbishment.',
    'The swing bridge is currently closed for repairs.',
    'A new hospital is under construction.',
    'The current mayor is Ann Lee.',
    'The port currently employs 150 people.',
    'A day ticket costs £4.50.',
  ];
  const lasting = (year: number) =>
    `<p>The church was rebuilt in ${year} after a great fire. Its tower was made of local stone. The river rises in the hills and flows south to the sea. A charter was granted by the king in the thirteenth century.</p>`;
  const page = (paragraphs: number) =>
    claims
      .map(
        (claim) => `${Array.from({ length: paragraphs }, (_, index) => lasting(1500 + index)).join('')}<p>${claim}</p>`,
      )
      .join('');
  expect(page(80).length).toBeGreaterThan(100_000);
  for (const paragraphs of [1, 80]) {
    expect((await worklist(page(paragraphs))).map(({ text }) => text).sort()).toEqual(claims.toSorted());
  }
});
