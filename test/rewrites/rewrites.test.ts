import { describe, expect, it } from 'vitest';
import { findRewrites } from '../../src/rewrites/sentence.ts';
import { findTimes } from '../../src/time/index.ts';
import { read, WEDNESDAY } from '../time/read.ts';

describe('rewrites, on Wednesday 6 March 2019', () => {
  it.each([
    ['The mill closed last year.', 'The mill closed in 2018.'],
    ['Sales have risen since last year.', 'Sales have risen since 2018.'],
    ['Sales were higher than last year.', 'Sales were higher than in 2018.'],
    ['She took over last year.', 'She took over in 2018.'],
    ['Last year was the hottest.', '2018 was the hottest.'],
    ["Last year's harvest failed.", 'The 2018 harvest failed.'],
    ['It was last year’s biggest film.', 'It was 2018’s biggest film.'],
    ['It closed in March last year.', 'It closed in March 2018.'],
    ['It closed late last year.', 'It closed in late 2018.'],
    ['Earlier this year, it closed.', 'Earlier in 2019, it closed.'],
    ['It will close by the end of next year.', 'It will close by the end of 2020.'],
    ['It closed three years ago.', 'It closed in 2016.'],
    ['It closed about three years ago.', 'It closed in about 2016.'],
    ['It closed two weeks ago.', 'It closed in February 2019.'],
    ['It closed last week.', 'It closed in the week of 25 February 2019.'],
    ['It reopens this fall.', 'It reopens in fall 2019.'],
    ['She spoke on Tuesday.', 'She spoke on 5 March 2019.'],
    ['She said Tuesday that it reopens next month.', 'She said on 5 March 2019 that it reopens in April 2019.'],
    ['Yesterday, the council voted.', 'On 5 March 2019, the council voted.'],
    ['It flooded on Monday night.', 'It flooded on the night of 4 March 2019.'],
    ['It will open at 5pm Friday.', 'It will open at 5pm on 8 March 2019.'],
    ['She resigned in November.', 'She resigned in November 2018.'],
    ['She resigned on 12 February.', 'She resigned on 12 February 2019.'],
    ['She resigned on Feb. 12 and left.', 'She resigned on Feb. 12, 2019, and left.'],
    ['It has been shut since August.', 'It has been shut since August 2018.'],
    ['It will stay shut until late April.', 'It will stay shut until late April 2019.'],
    ['The pier is now closed.', 'As of March 2019, the pier is closed.'],
    ['The current mayor is Ann Lee.', 'As of March 2019, the mayor is Ann Lee.'],
    ['THE MILL CLOSED LAST YEAR.', 'THE MILL CLOSED IN 2018.'],
    ['The mill currently has 40 staff.', 'As of March 2019, the mill has 40 staff.'],
    ['Currently, the mill has 40 staff.', 'As of March 2019, the mill has 40 staff.'],
    ['The mill has 40 staff at the moment.', 'The mill has 40 staff as of March 2019.'],
    ['The mill now employs 40 people.', 'As of March 2019, the mill employs 40 people.'],
    ['Ann Lee currently leads the party.', 'Ann Lee leads the party as of March 2019.'],
    ['Ann is currently away, and Bo is too.', 'Ann is, as of March 2019, away, and Bo is too.'],
    ["'We shut it last year,' she said on Tuesday.", "'We shut it last year,' she said on 5 March 2019."],
    ["The players' union met last year.", "The players' union met in 2018."],
    ['The “big plan” failed last year.', 'The “big plan” failed in 2018.'],
  ])('%s', (sentence, rewritten) => {
    expect(read(sentence).rewritten).toBe(rewritten);
  });

  it('puts a month-first year between commas', () => {
    const { rewritten } = read('She said on Tuesday that it opens tomorrow.', WEDNESDAY, 'month-first');
    expect(rewritten).toBe('She said on March 5, 2019, that it opens on March 7, 2019.');
  });

  it.each([
    ['2019-03', 'It shut in 2018, flooded in February 2019 and dried yesterday.'],
    ['2019', 'It shut in 2018, flooded last month and dried yesterday.'],
    [null, 'It shut last year, flooded last month and dried yesterday.'],
  ])('says no more than %s allows', (anchor, rewritten) => {
    expect(read('It shut last year, flooded last month and dried yesterday.', anchor).rewritten).toBe(rewritten);
  });
});

describe('no rewrite', () => {
  it.each([
    '“We shut it last year,” she said.',
    '"We shut it last year," she said.',
    '‘We don’t open until next year,’ she said.',
    'She said: “It opens next year.',
    'It opens next year,” she said.',
    'He spent the last year of his life in Rome.',
    'She spent last year in Rome.',
    'Today, the town is a resort.',
    'Try it today.',
    'The swallows arrive in April.',
    'The mill opened in 1890, and the first cloth was woven in June.',
    'The current directory is listed first.',
    'The race lasted through May.',
    'The file is now ready.',
    'It was sold a week ago today.',
    'It was sold just two days ago.',
    'Tomorrow Never Comes was a hit.',
    'The function returns the current time.',
    'Close the currently selected tab.',
    'It fails if the job is currently running.',
    'You can now save the file.',
    'The market is held on Saturday.',
    'The shop is open Monday to Friday.',
    'She gave a Tuesday interview.',
    'It closed more than three years ago.',
    'It closed 10-15 years ago.',
    'It closed 100 years ago.',
    'The pier was closed until Friday.',
    'It closed yesterday, 5 March.',
    'As of 2018, it currently has 40 staff.',
  ])('%s', (sentence) => {
    expect(read(sentence).rewrites).toEqual([]);
  });

  it('leaves a month alone in a story about another year', () => {
    const text = 'She married in November.';
    const following = (earlier: string) =>
      findRewrites(text, findTimes(text), { anchor: WEDNESDAY, dateStyle: 'day-first', quoted: false, earlier });
    expect(following('She moved to Leeds in 2005.')).toEqual([]);
    expect(following('She moved to Leeds in 2018.')).toHaveLength(1);
  });

  it('resolves a quoted date without rewriting it', () => {
    expect(read('We shut it last year.', WEDNESDAY, 'day-first', true)).toMatchObject({ values: '2018', rewrites: [] });
  });

  it('resumes where an earlier quotation closes', () => {
    const { rewritten } = read('We shut it last year,” she said on Tuesday.', WEDNESDAY, 'day-first', true);
    expect(rewritten).toBe('We shut it last year,” she said on 5 March 2019.');
  });
});
