import { describe, expect, it } from 'vitest';
import type { Claim } from '../../src/claims/types.ts';
import { applyRewrites } from '../../src/rewrites/index.ts';
import { offersFor } from '../../src/rewrites/offers.ts';
import { findPeople } from '../../src/rewrites/people.ts';

/** Square brackets mark a claim: an age if it has a digit, and otherwise a post. */
function marked(source: string, due = true) {
  const claims = [...source.matchAll(/\[(.*?)\]/g)].map(({ 1: words = '', index }, count): Claim => {
    const start = index - 2 * count;
    const kind = /\d/.test(words) ? 'age' : 'post';
    return { start, end: start + words.length, kind, due, main: false, note: '', asOf: null };
  });
  return { text: source.replace(/[[\]]/g, ''), claims };
}

const people = (...sources: string[]) => [...findPeople(sources.map((source) => marked(source))).values()];

describe('who a claim is about', () => {
  it.each([
    '[President] Ann Lee agreed.',
    'But Ann Lee, [54], agreed.',
    "Ann Lee, the firm's [chief executive], agreed.",
    "Ann Lee, 54, [the firm's chief executive], agreed.",
    "Acme's [chief executive], Ann Lee, agreed.",
    'The [mayor] of Leeds is Ann Lee.',
    'Ann Lee [plays for Leeds].',
    'Ann Lee is the [mayor].',
    'Ann Lee, [strategist at Acme] Inc, agreed.',
    'Ann Lee, [head of Acme] Holdings, agreed.',
    'It was [54-year-old] Dr. Ann Lee.',
  ])('%s', (source) => {
    expect(people(source)).toEqual(['Ann Lee']);
  });

  it('gives each person one name', () => {
    expect(people('[Mayor] Ann Lee, [54], spoke.', 'Ms Lee, [the mayor], left.')).toEqual(Array(3).fill('Ann Lee'));
  });

  it('keeps apart people who share a surname, and guesses nobody', () => {
    const found = people('Ann Lee, [54], spoke.', 'Bo Lee, [20], left.', '[Mayor] Lee won.', 'He [plays for Leeds].');
    expect(found).toEqual(['Ann Lee', 'Bo Lee', 'Lee']);
  });
});

describe('offers', () => {
  it.each([
    ['She met [President] Lee.', 'She met then-President Lee.'],
    ['[President] Lee spoke.', 'Then-President Lee spoke.'],
    ['She met French [President] Lee.', 'She met then French President Lee.'],
    ['Ann Lee, [54], spoke.', 'Ann Lee, 54 at the time, spoke.'],
    ['The [30-year-old] bridge is safe.', 'The then 30-year-old bridge is safe.'],
    ["Lee, [the firm's chief], spoke.", "Lee, the firm's chief at the time, spoke."],
  ])('%s', (source, expected) => {
    const { text, claims } = marked(source);
    const taken = offersFor(text, claims).map((offer) => ({ ...offer, replacement: offer.options[0] ?? '' }));
    expect(applyRewrites(text, taken)).toBe(expected);
  });

  it.each([
    ['She met then-[President] Lee.', true],
    ['Ann Lee, [54] at the time, spoke.', true],
    ['Ann Lee, [54], spoke.', false],
  ])('makes none for %s when due is %s', (source, due) => {
    const { text, claims } = marked(source, due);
    expect(offersFor(text, claims)).toEqual([]);
  });
});
