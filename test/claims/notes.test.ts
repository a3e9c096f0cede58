import { describe, expect, it } from 'vitest';
import { bound, exact, judge, sure } from '../expiry/helpers.ts';

const aside = (text, kind, words, options) => judge(text, sure('aside', [kind, words]), options);

describe('a note', () => {
  it.each([
    ['Entry costs £2.', 'price', '£2', 'A price from March 2019.'],
    ['Ann Lee, 54, agreed.', 'age', '54', '54 then, about 62 now.'],
    ['The thirty-year-old bridge held.', 'age', 'thirty-year-old', '30 then, about 38 now.'],
    ['She has run it for ten years.', 'age', 'ten years', '10 years then, about 18 now if it has gone on.'],
    ['The six-month-old calf swam.', 'age', 'six-month-old', 'An age or length of time from March 2019.'],
    ['Her sons, 4 and 6, came.', 'age', '4 and 6', 'An age or length of time from March 2019.'],
    ['In 2012 it had 145 people.', 'old-figure', '145', 'A figure for 2012; there is probably a newer one.'],
    ['In 2012 it had 145, up from 1990.', 'old-figure', '145', 'A figure for 2012; there is probably a newer one.'],
    [
      'Visits rose from 500 in 1996 to 5.2 million in 2008 out of 46 million.',
      'old-figure',
      '5.2 million',
      'A figure for 2008; there is probably a newer one.',
    ],
    ['Last year it sold 900 boats.', 'old-figure', '900', 'A figure for 2018; there is probably a newer one.'],
    ['President Alvar agreed.', 'post', 'President', 'A role held in March 2019; it may have changed hands.'],
  ])('on "%s" says what is known', (text, kind, words, note) => {
    expect(aside(text, kind, words).claims).toMatchObject([{ kind, note, main: false, due: true }]);
  });

  it('counts no more years than a bound proves, and none with no date', () => {
    const noteWith = (written) => aside('Ann Lee, 54, agreed.', 'age', '54', { written }).claims[0].note;
    expect(noteWith(bound('2019-03-06'))).toBe('54 then, at least 61 now.');
    expect(noteWith(null)).toBe('An age or length of time, with no date given.');
  });
});

describe('an aside', () => {
  it('leaves the verdict alone, and is named in the reason', () => {
    const report = judge('President Alvar, 54, agreed.', sure('aside', ['post', 'President'], ['age', '54']));
    expect(report).toMatchObject({ verdict: 'lasting', expiresOn: null });
    expect(report.reason).toBe('Its main point probably holds, but check “President” and “54”.');
  });

  it('needs no touch while it is young', () => {
    const { claims } = aside('Ann Lee, 54, agreed.', 'age', '54', { written: exact('2026-11-01') });
    expect(claims[0].due).toBe(false);
  });

  it('is all that an old figure can be, unless it is offered "as of" a date', () => {
    const figure = sure('years', ['old-figure', '145']);
    expect(judge('In 2012 it had 145 people.', figure).verdict).toBe('lasting');
    expect(judge('As of 2012 it has 145 people.', figure)).toMatchObject({ verdict: 'expired' });
  });
});

it('the main claim comes first, and the reason names it', () => {
  const report = judge('Ann Lee, 54, says entry costs £2.', sure('months', ['price', '£2'], ['age', '54']));
  expect(report.claims.map(({ kind, main }) => [kind, main])).toEqual([
    ['price', true],
    ['age', false],
  ]);
  expect(report.reason).toBe(
    'Prices like “£2” usually change within a year, and this one was published on 6 March 2019.',
  );
});

it('a plan doesn’t age before the date that it waits for', () => {
  const report = judge('The next launch window occurs in 2033.', sure('months', ['plan', 'occurs in 2033']));
  expect(report.expiresOn >= '2033-12-31').toBe(true);
});

it('priority puts a main claim above an aside, and that above none, with no date', () => {
  const [main, passing, none] = [sure('months', ['price', '£2']), sure('aside', ['price', '£2']), sure('none')].map(
    (prediction) => judge('Entry costs £2.', prediction, { written: null }).priority,
  );
  expect(main).toBeGreaterThan(passing);
  expect(passing).toBeGreaterThan(none + 0.3);
});

describe('a release', () => {
  it('that the reader is told to use expires with its support, with no date and whatever the model says', () => {
    const report = judge('You will need Python 3.6 for this.', sure('none'), { written: null });
    expect(report).toMatchObject({ verdict: 'expired', expiresOn: '2021-12-23' });
    expect(report.claims).toMatchObject([{ kind: 'version', note: 'Support for Python 3.6 ended in December 2021.' }]);
  });

  it('holds while it is supported, however old the page', () => {
    const report = judge('Install Python 3.6 first.', sure('weeks', ['version', 'Python 3.6']), {
      today: '2021-01-01',
    });
    expect(report.verdict).toBe('current');
  });

  it.each([
    ['It requires Python 3.6 or later.', 'Python 3.6'],
    ['It requires Quaylib 2.1 or later.', 'Quaylib 2.1 or later'],
  ])('never expires as a minimum: %s', (text, words) => {
    expect(judge(text, sure('months', ['version', words])).verdict).toBe('lasting');
  });
});
