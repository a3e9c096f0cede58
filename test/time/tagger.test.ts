import { describe, expect, it } from 'vitest';
import { read } from './read.ts';

describe('types and spans', () => {
  it.each([
    ['It opened on Friday 8 March 2019.', 'Friday 8 March 2019', 'DATE', '2019-03-08'],
    ['It opened on Sept. 3, 2018, to applause.', 'Sept. 3, 2018', 'DATE', '2018-09-03'],
    ['It opened on the 3rd of May 2001.', 'the 3rd of May 2001', 'DATE', '2001-05-03'],
    ['Built 2016-07-11.', '2016-07-11', 'DATE', '2016-07-11'],
    ['Posted 25/12/2018.', '25/12/2018', 'DATE', '2018-12-25'],
    ['Posted 03/04/2018.', '03/04/2018', 'DATE', '2018'],
    ['It opens early next year.', 'early next year', 'DATE', '2020'],
    ['It grew in the late 1990s.', 'the late 1990s', 'DATE', '199'],
    ['It dates from the nineteenth century.', 'the nineteenth century', 'DATE', '18'],
    ['It fell in 480 BC.', '480 BC', 'DATE', 'BC0480'],
    ['It is now shut.', 'now', 'DATE', 'PRESENT_REF'],
    ['It closed recently.', 'recently', 'DATE', 'PAST_REF'],
    ['It closed a few years ago.', 'a few years ago', 'DATE', 'PAST_REF'],
    ['It will open at 5:30 p.m. on Friday.', '5:30 p.m. on Friday', 'TIME', '2019-03-08T17:30'],
    ['It rained last night.', 'last night', 'TIME', '2019-03-05TNI'],
    ['It took more than twenty-five years.', 'more than twenty-five years', 'DURATION', 'P25Y'],
    ['It took two and a half years.', 'two and a half years', 'DURATION', 'P2Y6M'],
    ['It took half an hour.', 'half an hour', 'DURATION', 'PT30M'],
    ['It stood for centuries.', 'centuries', 'DURATION', 'PXCE'],
    ['He spent the last year of his life in Rome.', 'the last year', 'DURATION', 'P1Y'],
    ['We swim every other week.', 'every other week', 'SET', 'P2W'],
    ['We swim on Fridays.', 'Fridays', 'SET', 'XXXX-WXX-5'],
    ['It costs £40 a month.', 'a month', 'SET', 'P1M'],
  ])('%s', (sentence, text, type, value) => {
    const start = sentence.indexOf(text);
    expect(read(sentence).times).toEqual([{ text, type, value, start, end: start + text.length }]);
  });
});

describe('values on Wednesday 6 March 2019', () => {
  it.each([
    ['She left yesterday and returns tomorrow.', '2019-03-05 2019-03-07'],
    ['It shut last week and reopens next month.', '2019-W09 2019-04'],
    ['It shut three years ago.', '2016'],
    ['It shut last summer and reopens this autumn.', '2018-SU 2019-FA'],
    ['It snowed last winter.', '2018-WI'],
    ['Profits rose last quarter.', '2018-Q4'],
    ['Profits rose in the third quarter.', '2018-Q3'],
    ['Profits will rise in the third quarter.', '2019-Q3'],
    ['She resigned in November.', '2018-11'],
    ['She will resign in November.', '2019-11'],
    ['It flooded over the weekend.', '2019-W09-WE'],
    ['It will open in two weeks.', '2019-W12'],
    ['It ran from March to June 2015.', '2015-03 2015-06'],
    ['It opened on 3 May 2001 and burned down two days later.', '2001-05-03 2001-05-05'],
    ['It burned down that August.', 'XXXX-08'],
    ['In 2005 she moved, and in November she married.', '2005 2005-11'],
    ['It burned down two days later.', 'XXXX-XX-XX'],
    ['It opened in 2001 and closed the following year.', '2001 2002'],
    ['It will be shut from Monday to Friday.', '2019-03-11 2019-03-15'],
    ['The shop is open Monday to Friday.', 'XXXX-WXX-1 XXXX-WXX-5'],
    ['It opened on 29 February 2019.', '2019-02-XX'],
    ['Today, the town is a resort.', 'PRESENT_REF'],
  ])('%s', (sentence, values) => {
    expect(read(sentence).values).toBe(values);
  });
});

describe('tense chooses the Saturday', () => {
  it.each([
    'The ballot took place on Saturday.',
    'On Saturday, the club sacked its coach.',
    'The road will reopen, police said on Saturday.',
    'A man is in hospital after a crash on Saturday.',
    'The coach, who will retire, spoke on Saturday.',
    'Doctors will treat those injured on Saturday.',
    'It has been shut since Saturday.',
    'She praised Will Smith on Saturday.',
  ])('last: %s', (sentence) => {
    expect(read(sentence).values).toBe('2019-03-02');
  });

  it.each([
    'The ballot will take place on Saturday.',
    'On Saturday, the club will name its coach.',
    'Police said the road would reopen on Saturday.',
    'The sale ends on Saturday.',
    'They meet on Saturday.',
    'She is flying home on Saturday.',
    'The match was postponed until Saturday.',
    'They will hold a meeting focused on rents on Saturday.',
    'Council to vote on Saturday',
  ])('next: %s', (sentence) => {
    expect(read(sentence).values).toBe('2019-03-09');
  });
});

describe('ordinary words and numbers', () => {
  it.each([
    'Some may object, and this may hurt.',
    'May I come in?',
    'Version 2 may fail.',
    'They march 20 miles, and the march is long.',
    'The cat sat in the sun.',
    'Theresa May met April Jones.',
    'The spring broke, and prices fall.',
    'She reads USA Today and the Sunday Times.',
    'The second vote was a quarter higher.',
    'The wire carries 2020 signals to port 1999.',
    'About 2000 people paid $1999 for the 1500 metres.',
    'See example.org/2019/news or call now() instead.',
    'A 40-year-old man won.',
    'The army soon fled.',
  ])('%s', (sentence) => {
    expect(read(sentence).times).toEqual([]);
  });
});

describe('no more than is known', () => {
  const sentence = 'It shut last year, flooded last month, dried on Tuesday and was sold in June 2018.';
  it.each([
    ['2019-03', '2018 2019-02 XXXX-WXX-2 2018-06'],
    ['2019', '2018 XXXX-XX XXXX-WXX-2 2018-06'],
    [null, 'XXXX XXXX-XX XXXX-WXX-2 2018-06'],
  ])('from %s', (anchor, values) => {
    expect(read(sentence, anchor).values).toBe(values);
  });
});

it.each([
  ['2019-12-31', 'It opens tomorrow.', '2020-01-01'],
  ['2020-03-01', 'It opened yesterday.', '2020-02-29'],
  ['2019-01-31', 'It opens next month.', '2019-02'],
  ['2021-01-01', 'It opens this week.', '2020-W53'],
  ['2019-01-02', 'It opened on 30 December.', '2018-12-30'],
  ['2019-12-30', 'It will open on 2 January.', '2020-01-02'],
])('crosses the end of a month or year from %s: %s', (anchor, sentence, value) => {
  expect(read(sentence, anchor).values).toBe(value);
});
