import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findDateStyle } from '../../src/page/date-style.ts';
import { applyRewrites } from '../../src/rewrites/index.ts';
import { edit } from './edit.ts';

describe('a question, where a date has two readings', () => {
  it.each([
    ['2019-03-06', 'It shut last Tuesday.', ['on 5 March 2019', 'on 26 February 2019'], 'written on a Wednesday'],
    ['2019-03-06', 'It will shut next Friday.', ['on 15 March 2019', 'on 8 March 2019'], 'written on a Wednesday'],
    ['2019-03-10', 'It shut last week.', ['in the week of 25 February 2019', 'in the week of 4 March 2019'], 'Sunday'],
    ['2019-01-03', 'Sales fell this year.', ['in 2019', 'in 2018'], 'only just begun'],
    ['2019-11-09', 'It shut last fall.', ['in fall 2018', 'in fall 2019'], 'November 2019'],
    ['2019-03-06', 'It follows Saturday’s vote.', ['the 2 March 2019', 'the 9 March 2019'], 'whether that day is past'],
    ['2019-03-06', 'She moved in 2005. She married in November.', ['November 2018', 'November 2005'], 'story'],
    ['2019-03-06', 'Our survey closed. Fewer came this year.', ['in 2019', 'in 2018'], 'under review'],
    ['2019-03-06', 'It shut nearly ten years ago.', ['around 2009'], 'rough'],
    [
      '2019-12-10',
      'Fairs of 2020. Plan 2020 well. The fair will grow this year.',
      ['in 2019', 'in 2020'],
      'year ahead',
    ],
    ['2022-06-09', 'They were charged for their acts on Jan. 6.', ['Jan. 6, 2022'], 'another one'],
    ['2019-03-06', 'It shut 20 to 25 years ago.', [], 'rough'],
    ['2019-03-26', 'It shut two weeks ago.', [expect.stringContaining('March 2019')], 'rough'],
    ['2019-03-06', 'Barns built today use steel frames.', ['in 2019', 'on 6 March 2019'], 'one particular date'],
    ['2019-03-06', 'The trial starts a week on Monday.', [], 'longer date'],
    ['2019-03-06', 'Mayor Ann Lee is now away.', ['As of March 2019, Mayor Ann Lee is '], 'time of writing'],
    ['2019-03-06', 'Sales fell in the past two weeks.', ['the two weeks to 6 March 2019'], 'names no date'],
    ['2019-03-06', 'Sales will fall in the coming weeks.', [], 'names no date'],
    ['2019-03-06', 'The currently inflated prices hurt.', ['then'], 'time of writing'],
    ['2019-03-06', 'Sales fell in the past three years.', ['the three years to March 2019'], 'names no date'],
    ['2019-03-06', 'It shut recently.', [], 'names no date'],
    ['2019-03-06', 'Ann, who is away at the moment, knows.', ['as of March 2019'], 'may'],
    [null, 'It shut on Monday.', [], 'date of writing'],
  ])('on %s: %s', (on, text, options, why) => {
    expect(edit(text, { on })).toMatchObject({
      rewrites: [],
      suggestions: [{ options, why: expect.stringContaining(why) }],
    });
  });

  it('gives a date once in a sentence', () => {
    const { rewritten, suggestions } = edit('She said on Tuesday that it had shut on Tuesday.');
    expect(rewritten).toBe('She said on 5 March 2019 that it had shut on Tuesday.');
    expect(suggestions.map(({ options }) => options)).toEqual([['that day', '5 March']]);
  });

  it('asks before vouching for a state on the day of a wiki edit', () => {
    expect(edit('The mill currently has 40 staff.', { source: 'history' })).toMatchObject({
      rewrites: [],
      suggestions: [{}],
    });
  });

  it.each([
    'The shop is open Monday to Friday.',
    'Now let us begin.',
    'He spent the last year of his life in Rome.',
    'Contact us today!',
    'Do not take on too much too soon.',
    'They lived millions of years ago.',
    'Monday Tuesday Wednesday Thursday',
    'She hosts This Week in Barns on the radio.',
    'They will build the farms of tomorrow.',
    'It may or may not rain.',
    'A recently built barn is dry.',
    '“Barns built today use steel,” she said.',
  ])('asks nothing of %s', (text) => {
    expect(edit(text).suggestions).toEqual([]);
  });
});

describe('a page date that does not fit the text', () => {
  const STORY = 'The mill shut yesterday.';

  it.each([
    'Updated 8 March 2019.',
    'LEEDS, March 4 (Wire) - It rained.',
    'It rained today (Thursday).',
    'The fair opens on Friday 9 March.',
    'The owner died in 2021.',
    'By Ann Lee Published: March 1, 2019',
    'Mar 11, 2019 at 6:36 am',
    'The bridge will open in 2017.',
    'The mayor said on Thursday that it had rained.',
  ])('%s', (sign) => {
    const { rewrites, suggestions } = edit(`${STORY}\n\n${sign}`);
    expect(rewrites.filter(({ start }) => start < STORY.length)).toEqual([]);
    expect(suggestions[0]).toMatchObject({
      options: ['on 5 March 2019', expect.any(String)],
      why: expect.stringContaining('fit'),
    });
  });

  it('doubts a guide whose title is of a later year', () => {
    const { suggestions } = edit('The best barns in 2021\n\nPrices fell this year.');
    expect(suggestions).toMatchObject([{ options: ['in 2019', 'in 2021'] }]);
  });

  it('doubts the replies of a thread that shows no dates', () => {
    const thread = 'I built a barn yesterday. Has anyone tried oak? It is dear. Thanks.\n\nI used oak last week.';
    expect(edit(thread)).toMatchObject({
      rewrites: [{ replacement: 'on 5 March 2019' }],
      suggestions: [{ why: expect.stringContaining('reply') }],
    });
    expect(edit(`${thread} I sold it last year. The mill currently has 40 staff.`).rewrites).toHaveLength(1);
    expect(edit(thread, { source: 'user' }).suggestions).toEqual([]);
  });

  it('keeps the rewrites that an update leaves the same', () => {
    const dates = { modified: { date: '2019-03-20', source: 'last-modified' }, updateShown: true } as const;
    const { rewritten, suggestions } = edit(`It opened last year. ${STORY}`, { dates });
    expect(rewritten).toBe(`It opened in 2018. ${STORY}`);
    expect(suggestions).toMatchObject([{ options: ['on 5 March 2019', 'on 19 March 2019'] }]);
    expect(edit(STORY, { dates, source: 'user' }).suggestions).toEqual([]);
  });
});

describe('a page that is kept up', () => {
  const CLAIM = 'Oak got dearer last year.';
  const ADVICE = `Measure your yard. You need a firm base. Pick your timber. ${CLAIM}`;
  const published = { date: '2019-03-06', source: 'metadata' } as const;
  const modifiedOn = (date: string) => ({ published, modified: { date, source: 'metadata' } as const });

  it.each([
    `The best barns\n\n${CLAIM}`,
    `How to build a barn\n\n${CLAIM}`,
    `7 simple ways to dry hay\n\n${CLAIM}`,
    `Barns to order. Book a call. Our customers love them. Get a free quote. ${CLAIM}`,
    ADVICE,
  ])('may be redated: %j', (text) => {
    expect(edit(text)).toMatchObject({
      rewrites: [],
      suggestions: [{ options: ['in 2018'], why: expect.stringContaining('new date') }],
    });
    expect(edit(text, { source: 'user' }).rewrites).toHaveLength(1);
  });

  it.each([
    `We are pleased to announce a barn kit. ${ADVICE}`,
    `How to save a barn\n\nLee said it leaks. Bo said it leans. Al told us why. ${CLAIM}`,
    `“You need oak.” “Your barn leans.” “You must act.” ${CLAIM}`,
  ])('is not a report or announcement: %j', (text) => {
    expect(edit(text).rewritten).toContain('in 2018');
  });

  it('counts any later change, shown or not', () => {
    const dates = modifiedOn('2021-05-01');
    expect(edit(ADVICE, { dates }).suggestions).toMatchObject([{ options: ['in 2018', 'in 2020'] }]);
    expect(edit(CLAIM, { dates }).rewrites).toHaveLength(1);
    expect(edit(ADVICE, { dates: modifiedOn('2019-05-01') }).rewrites).toHaveLength(1);
  });
});

describe('someone’s words', () => {
  it.each([
    'She said: “We closed the bridge last week.\n\nIt will reopen next month.',
    "``We shut it last year,'' she said.",
    'She said: we shut it last year. It reopens next month.',
    'Q: Why?\n\nA: It shut last year.\n\nIt flooded last month too.',
    'Lee: I came last year.\n\nBo: And then?\n\nLee: I left last month.',
    'Why did you go?\n\nI left last year.\n\nWhere do you live?\n\nWe moved last month.',
    'It shut last year!\n\n— Ann Lee (@annlee) March 5, 2019',
    'What our customers say\n\nThe barn went up last year.',
    'I bought a barn last year.\n\n— Ann L., Leeds',
    'Here is the full statement:\n\nThe mill shut last year.\n\nIt flooded last month.',
  ])('stay as they are: %j', (text) => {
    const { rewrites, suggestions } = edit(text);
    expect(rewrites).toEqual([]);
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { start, end, options } of suggestions) expect(options[0]).toContain(`${text.slice(start, end)} [`);
  });

  it.each([
    ["Wait 'til you see it. It shut last year.", 'in 2018'],
    ['She wrote:\n\nWe shut it.\n\nThe mill opened last year.', 'in 2018'],
    ['Note: it is wet.\n\nNote: it shut last year.', 'in 2018'],
  ])('end: %j', (text, replacement) => {
    expect(edit(text).rewrites).toMatchObject([{ replacement }]);
  });

  it('need no second note', () => {
    expect(edit('“We shut it last year [2018],” she said.').suggestions).toEqual([]);
  });
});

describe('accepting some rewrites', () => {
  const SENTENCES = [
    'The firm made a loss last year.',
    'Its chairman resigned in January.',
    'The plant will close on March 29.',
    'She said on Tuesday that it will reopen on Friday.',
    'He said yesterday that sales fell in February.',
    'The mill currently has 40 staff.',
    'Talks failed last week.',
    'It flooded three years ago.',
    'A vote is due next month.',
  ];

  it('leaves the later ones', () => {
    const text = SENTENCES.slice(0, 3).join(' ');
    const first = applyRewrites(text, edit(text).rewrites.slice(0, 1));
    expect(edit(first).rewrites.map(({ replacement }) => replacement)).toEqual(['January 2019', 'March 29, 2019']);
  });

  it('leads to the same text as accepting all at once', () => {
    const stories = fc.shuffledSubarray(SENTENCES).map((sentences) => sentences.join(' '));
    const days = fc
      .integer({ min: 0, max: 364 })
      .map((days) => new Date(Date.UTC(2019, 0, 1 + days)).toISOString().slice(0, 10));
    fc.assert(
      fc.property(stories, days, fc.array(fc.boolean(), { minLength: 12 }), (text, on, accepted) => {
        const { rewrites, rewritten } = edit(text, { on });
        const partly = applyRewrites(
          text,
          rewrites.filter((_, index) => accepted[index]),
        );
        expect(edit(partly, { on }).rewritten).toBe(rewritten);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('house style', () => {
  it.each([
    ['It opened on 8 March, in the center.', 'day-first'],
    ['It opened on March 8, in the centre.', 'month-first'],
    ['The neighbors canceled.', 'month-first'],
    ['Mr. Lee said Tuesday that it rose 5 percent.', 'month-first'],
    ['Mr Lee criticised the U.S. plan.', 'day-first'],
    ['It cost $5.', 'month-first'],
    ['It cost A$5.', 'day-first'],
    ['It shut on 3/25/2019.', 'month-first'],
    ['It cost $5 on 25/3/2019.', 'day-first'],
    ['Only 5 may be sold.', 'day-first'],
  ])('%s', (text, style) => {
    expect(findDateStyle(text)).toBe(style);
  });

  it.each([
    ['It cost $5.', ['day-first'], 'en-US', 'day-first'],
    ['It shut.', ['month-first'], 'en', 'month-first'],
    ['It shut.', [], 'en-US', 'month-first'],
    ['It cost €5.', [], 'en-US', 'day-first'],
    ['The neighbors canceled.', ['day-first'], null, 'month-first'],
  ] as const)('%s, from %j in %s', (text, styles, language, style) => {
    expect(findDateStyle(text, '', { styles: () => [...styles], language })).toBe(style);
  });
});
