import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays, daysBetween } from '../../src/calendar/index.ts';
import { ageAt, chanceAt } from '../../src/expiry/survival.ts';
import { SENSITIVITIES } from '../../src/expiry/types.ts';
import { softmax } from '../../src/lifetime/outputs.ts';
import { bound, exact, judge, sure } from './helpers.ts';

const STRIKE = 'Crews are currently on strike.';
const WEEKS = sure('weeks');

describe('a deadline', () => {
  it.each([
    ['2019-03-08', 'expiring'],
    ['2019-03-09', 'expired'],
  ])('decides the verdict on %s, however long the model gives it', (today, verdict) => {
    const report = judge('The road is closed until Friday.', sure('hours'), { today });
    expect(report).toMatchObject({ expiresOn: '2019-03-08', verdict, strong: verdict === 'expired' });
  });

  it('is named in the reason', () => {
    const { reason } = judge('The road is closed until Friday.', sure('days', ['status', 'is closed']));
    expect(reason).toBe('“is closed” looks ahead to Friday 8 March 2019, which has passed.');
  });

  it('is no highlight where the model sees no claim', () => {
    expect(judge('The road is closed until Friday.', sure('none'))).toMatchObject({ verdict: 'lasting', claims: [] });
  });

  it('needs no page date when it gives its year', () => {
    const report = judge('The station is due to open in 2021.', sure('years'), { written: null });
    expect(report).toMatchObject({ expiresOn: '2021-12-31', verdict: 'expired', writtenOn: null });
  });
});

describe('the date that a sentence is counted from', () => {
  const posted = exact('2020-01-01', 'post');
  const history = new Map([[STRIKE, exact('2021-01-01', 'history')]]);

  it.each([
    ['the page', {}, '2019-03-06'],
    ['the user', { published: '2018' }, '2018'],
    ['its post', { published: '2018', sentence: { posted } }, '2020-01-01'],
    ['nowhere, if its post is undated', { sentence: { posted: null } }, null],
    ['history', { published: '2018', sentence: { posted }, history }, '2021-01-01'],
  ])('comes from %s', (_, options, writtenOn) => {
    expect(judge(STRIKE, WEEKS, options).writtenOn).toBe(writtenOn);
  });

  it('comes from its own "as of" before all else', () => {
    const report = judge('As of 2009, the firm has 420 staff.', sure('years'), { sentence: { posted } });
    expect(report).toMatchObject({ writtenOn: '2009', writtenSource: 'as-of', verdict: 'expired' });
    expect(report.reason).toContain('dates itself to 2009');
  });

  it('is never today', () => {
    expect(judge(STRIKE, WEEKS, { written: null })).toMatchObject({ verdict: 'undated', expiresOn: null });
  });

  it('is the end of a year, if only the year is known', () => {
    expect(judge(STRIKE, WEEKS, { written: exact('2026') }).verdict).toBe('expiring');
  });
});

it('rewrites nothing inside code', () => {
  const text = 'We ran log --since yesterday to check.';
  const past = sure('none');
  expect(judge(text, past).rewrites).toHaveLength(1);
  expect(judge(text, past, { sentence: { code: [{ start: 7, end: 28 }] } }).rewrites).toEqual([]);
});

it('never offers "as of" the day of a wiki edit', () => {
  expect(judge(STRIKE, WEEKS).rewrites).toHaveLength(1);
  expect(judge(STRIKE, WEEKS, { history: new Map([[STRIKE, exact('2021-01-01', 'history')]]) }).rewrites).toEqual([]);
});

describe('a bound', () => {
  it('shows that a sentence has expired, but never that it holds', () => {
    expect(judge(STRIKE, WEEKS, { written: bound('2020-01-01') }).verdict).toBe('expired');
    expect(judge(STRIKE, WEEKS, { written: bound('2027-01-01') }).verdict).toBe('undated');
  });

  it('resolves and rewrites nothing', () => {
    const report = judge('The quay was rebuilt last year.', sure('none'), { written: bound('2020-01-01') });
    expect(report.rewrites).toEqual([]);
    expect(report.times.map(({ value }) => value)).not.toContain('2019');
  });

  it('ranks a sentence with an older source as more likely stale', () => {
    const [older, newer] = ['2012', '2025'].map((citedOn) =>
      judge('Ann Lee is the coach.', sure('years'), {
        written: bound('2027-01-01'),
        sentence: { wiki: { tags: [], citedOn } },
      }),
    );
    expect(older.confidence).toBeGreaterThan(newer.confidence);
    expect(older.reason).toContain('a source from 2012');
  });
});

describe('for any scores and dates', () => {
  const numbers = fc.array(fc.double({ min: -8, max: 8, noNaN: true }), { minLength: 23, maxLength: 23 });
  const logits = numbers.map((noise) => ({ ...WEEKS, logits: noise.map((one, at) => one + WEEKS.logits[at]) }));
  const day = fc.integer({ min: 0, max: 12_000 }).map((days) => addDays('2000-01-01', days));
  const written = fc.oneof(
    day.map((date) => exact(date)),
    day.map(bound),
    fc.constant(null),
  );
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 300 });

  it('the verdict follows from the expiry date', () => {
    holds(logits, written, day, (logits, written, today) => {
      const { verdict, expiresOn, lifetime, claims, priority } = judge(STRIKE, logits, { written, today });
      expect(verdict === 'expired').toBe(expiresOn !== null && expiresOn < today);
      expect(verdict === 'expiring').toBe(expiresOn >= today && daysBetween(today, expiresOn) <= 30);
      if (written?.basis !== 'exact') expect(['current', 'expiring']).not.toContain(verdict);
      expect(claims.some(({ main }) => main)).toBe(verdict !== 'lasting');
      expect(priority >= 0 && priority <= 1).toBe(true);
      expect(Object.values(lifetime).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    });
  });

  it('the pace in the reason agrees with the expiry date', () => {
    holds(logits, (logits) => {
      const { expiresOn, reason } = judge(STRIKE, logits);
      const days = daysBetween('2019-03-06', expiresOn);
      fc.pre(expiresOn !== null && days !== 42);
      expect(/within (a day|days|weeks)/.test(reason)).toBe(days < 42);
    });
  });

  it('a higher sensitivity never drops a highlight', () => {
    holds(logits, written, day, (logits, written, today) => {
      const expired = SENSITIVITIES.map(
        (sensitivity) => judge(STRIKE, logits, { written, today, sensitivity }).verdict === 'expired',
      );
      expect(expired).toEqual(expired.toSorted());
    });
  });

  it('the age at a chance has that chance', () => {
    holds(numbers, fc.double({ min: 0.05, max: 0.95, noNaN: true }), (logits, chance) => {
      const lifetime = softmax(logits, 0, 9);
      const age = ageAt(lifetime, chance);
      if (age === null) expect(chanceAt(lifetime, 1e6)).toBeLessThanOrEqual(chance + 1e-9);
      else expect(chanceAt(lifetime, age)).toBeCloseTo(chance);
    });
  });
});
