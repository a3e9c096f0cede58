import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitAssociations, timedClausesOf } from '../../training/papers/features/associations.ts';
import { rootClause } from '../../training/papers/features/clauses.ts';
import { empath } from '../../training/papers/features/empath.ts';
import { posCounts, tokensOf } from '../../training/papers/features/grammar.ts';
import { granularityOf, timeExpressions } from '../../training/papers/features/granularities.ts';
import { averageGta, gta } from '../../training/papers/features/gta.ts';
import { sentenceLength, wordLength } from '../../training/papers/features/lengths.ts';
import { fitLsa, lsa } from '../../training/papers/features/lsa.ts';
import { meanOfWords, wordVectors } from '../../training/papers/features/word-vectors.ts';
import { dot, sum } from '../../training/papers/learning/vectors.ts';

const [DATE_DAY, TIME_MINUTE, DURATION_YEAR, DURATION_MONTH, DURATION_MINUTE] = [3, 13, 16, 17, 21];

const WORDS = { build: [1, 0], construct: [4, 3], kick: [0, 1], house: [1, 0], ball: [0, 1] };
const vectors = wordVectors({ words: Object.keys(WORDS), values: new Float32Array(Object.values(WORDS).flat()) });
const clauses = [
  ...Array(5).fill({ V: 'build', O: 'house', column: DURATION_YEAR }),
  ...Array(5).fill({ V: 'kick', O: 'ball', column: DURATION_MINUTE }),
];
const associations = gta(clauses, vectors);
const articles = ['goal match', 'match referee', 'goal referee', 'vote senate', 'senate bill', 'vote bill vote'];
const documents = articles.map((article) => article.split(' '));
const topics = lsa(wordVectors(fitLsa(documents, 2, 1)));
const categories = empath('sleep\tbed\tnap\r\nmoney\tbank\n');

it('measures lengths without stop words', () => {
  expect(sentenceLength.extract("I'm in the old harbour.")).toEqual([2]);
  expect(wordLength.extract("I'm in the old harbour.")).toEqual([5]);
});

it('counts parts of speech', () => {
  const counts = posCounts.extract('the dog chased the cat');
  expect([sum(counts), Math.max(...counts)]).toEqual([5, 2]);
});

it('averages the vectors of known words', () => {
  expect(meanOfWords(vectors, ['build', 'zzz', 'kick'])).toEqual([0.5, 0.5]);
});

it("gives each Empath category's share of the words", () => {
  expect(categories.extract('A nap in bed')).toEqual([0.5, 0]);
});

it('places words of one topic together by LSA', () => {
  expect(dot(topics.extract('The goal'), topics.extract('A referee'))).toBeCloseTo(1);
  expect(dot(topics.extract('The goal'), topics.extract('A bill'))).toBeCloseTo(0);
});

describe('granularities', () => {
  it.each([
    ['year', ['2018', '199', 'P3Y', 'PXDE']],
    ['month', ['2018-07', '2018-Q3', '2018-SU', 'XXXX-06', 'PXM']],
    ['week', ['2018-W28', 'P2W']],
    ['day', ['2018-07-09', '2018-W28-WE', 'P1D']],
    ['hour', ['2018-07-09TEV', 'PT3H']],
    ['minute', ['2018-07-09T12:15', 'PT5M']],
    ['second', ['2018-07-09T12:15:30', 'PT10S']],
    ['now', ['PRESENT_REF']],
    [undefined, ['PAST_REF', 'FUTURE_REF']],
  ])('reads %s from %j', (granularity, values) => {
    expect(values.map(granularityOf)).toEqual(values.map(() => granularity));
  });

  it.each([
    ['The shop reopens tomorrow.', [DATE_DAY]],
    ['The train leaves at 12:15 pm.', [TIME_MINUTE]],
    ['We are away for a few months.', [DURATION_MONTH]],
    ['She swims every day.', []],
  ])('counts them by type in "%s"', (text, columns) => {
    expect(timeExpressions.extract(text).flatMap((count, column) => Array(count).fill(column))).toEqual(columns);
  });
});

describe('clauses', () => {
  it.each([
    ['The workers are building a new house.', { S: 'worker', V: 'build', O: 'house' }],
    ['The price of oil is falling.', { S: 'price', V: 'fall' }],
    ["She is the firm's lawyer.", { S: 'she', V: 'be', O: 'lawyer' }],
    ['Good news', {}],
  ])('finds the root of "%s"', (text, clause) => {
    expect(rootClause(tokensOf(text))).toEqual(clause);
  });

  it.each([
    ['They built the house in three years.', [{ S: 'they', V: 'build', O: 'house', column: DURATION_YEAR }]],
    ['Yesterday, he kicked a ball.', [{ S: 'he', V: 'kick', O: 'ball', column: DATE_DAY }]],
    ["He read yesterday's paper.", []],
    ['She joined the class of 2019.', []],
  ])('keeps only times that modify a verb in "%s"', (text, found) => {
    expect(timedClausesOf(text)).toEqual(found);
  });
});

describe('global temporal associations', () => {
  const block = (features, pattern) => features.slice(25 * pattern, 25 * (pattern + 1));
  const [S, V, VO] = [0, 1, 4];

  it('computes smoothed PMI', () => {
    const { pmi } = fitAssociations(clauses, 'VO').get('build house');
    expect(pmi[DURATION_YEAR]).toBeCloseTo(Math.log(1.5));
    expect(pmi[DURATION_MINUTE]).toBeCloseTo(Math.log(0.5));
  });

  it('falls back on the nearest combination, and gives its similarity', () => {
    const known = associations.extract('They build a house.');
    const unknown = associations.extract('They construct a house.');
    expect(block(unknown, VO).slice(0, 24)).toEqual(block(known, VO).slice(0, 24));
    expect([block(known, VO)[24], block(unknown, V)[24]]).toEqual([1, expect.closeTo(0.8)]);
    expect(block(unknown, VO)[24]).toBeCloseTo(0.9);
  });

  it('leaves zeros where a position is missing', () => {
    expect(block(associations.extract('Kick the ball.'), S)).toEqual(Array(25).fill(0));
  });

  it('averages one type over the patterns found, by similarity if asked', () => {
    const features = Array(150).fill(0);
    [features[DURATION_YEAR], features[24], features[25 + DURATION_YEAR], features[49]] = [3, 1, 6, 0.5];
    expect(averageGta(features, 'DURATION', false)).toEqual([4.5, 0, 0, 0, 0, 0, 0, 0]);
    expect(averageGta(features, 'DURATION', true)[0]).toBeCloseTo(4);
    expect(averageGta(features, 'DATE', false)[0]).toBe(0);
  });
});

it('gives finite vectors of a fixed length for any text', () => {
  const groups = [wordLength, sentenceLength, posCounts, timeExpressions, categories, topics, associations];
  const property = fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem()), (text) => {
    const features = groups.map((group) => group.extract(text));
    expect(features.map(({ length }) => length)).toEqual([1, 1, 26, 24, 2, 2, 150]);
    expect(features.flat().every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
