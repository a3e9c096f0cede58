import { describe, expect, it } from 'vitest';
import { range, sum } from '../../training/papers/learning/vectors.ts';
import { correctCues, selectCues } from '../../training/tempowordnet/cues.ts';
import { expand, timeSubtree } from '../../training/tempowordnet/expansion.ts';
import { scoreWords, temporalSynonyms } from '../../training/tempowordnet/lexicon.ts';
import { sensesOf } from '../../training/tempowordnet/morphology.ts';
import { seedsOf } from '../../training/tempowordnet/seeds.ts';
import { lastBeforeDrop, oneStepTagger, twoStepTagger } from '../../training/tempowordnet/tagging.ts';
import { synset, wordNet } from './fixtures/wordnet.ts';

const ids = (synsets) => [...synsets].map(({ id }) => id).sort();

describe('WordNet', () => {
  it('reads words, senses in order, and the licence', () => {
    expect(synset('a00000002').words).toEqual(['late']);
    expect(wordNet.senses('hereafter', 'n').map((sense) => sense.synset.id)).toEqual(['n00000003', 'n00000001']);
    expect(wordNet.licence).toBe('An invented notice.');
  });

  it.each([
    ['mice', ['n00000006']],
    ['plans', ['v00000001', 'n00000005']],
    ['latest', ['a00000002']],
    ['zzz', []],
  ])('finds the senses of "%s", most frequent first', (form, senses) => {
    expect(sensesOf(wordNet, form).map((sense) => sense.synset.id)).toEqual(senses);
  });

  it('finds the time subtree', () => {
    expect(ids(timeSubtree(wordNet))).toEqual(['n00000001', 'n00000002', 'n00028270']);
  });

  it('names a seed that it lacks', () => {
    expect(() => seedsOf(wordNet, ['past'])).toThrow('past.n.1');
  });
});

describe('expansion', () => {
  it.each([
    ['synonyms and hyponyms, not hypernyms', 'n00000001', ['n00000002', 'n00000003']],
    ['troponyms', 'v00000001', ['v00000002']],
    ['similar adjectives and related nouns, not antonyms', 'a00000001', ['a00000002', 'n00000004']],
    ['root adjectives', 'r00000001', ['a00000001']],
  ])('follows %s', (_, seed, added) => {
    expect(ids(expand(wordNet, new Map([[synset(seed), 'past']])).keys())).toEqual([seed, ...added].sort());
  });

  it('leaves out a synset that two classes reach', () => {
    const seeds = new Map().set(synset('a00000001'), 'past').set(synset('a00000003'), 'future');
    expect(expand(wordNet, seeds).has(synset('a00000002'))).toBe(false);
  });

  it.each([
    ['a drop', [0.7, 0.8, 0.6, 0.9], 200],
    ['small drops that add up', [0.8, 0.78, 0.77, 0.75], 300],
  ])('stops before %s', (_, scores, size) => {
    const steps = scores.map((score, index) => ({ score, size: 100 * (index + 1) }));
    expect(lastBeforeDrop(steps, ({ score }) => score).size).toBe(size);
  });
});

describe('gloss classifiers', () => {
  const GLOSSES = { past: 'gone earlier', present: 'happening now', future: 'still coming', atemporal: 'green plant' };
  const invent = (gloss) => ({ id: gloss, pos: 'n', words: [], gloss, pointers: [] });
  const all = new Map(
    Object.entries(GLOSSES).flatMap(([name, gloss]) => range(30).map((n) => [invent(`${gloss} ${name}${n}`), name])),
  );
  const synsets = new Map([...wordNet.synsets, ...[...all.keys()].map((entry) => [entry.id, entry])]);
  const temporal = new Map([...all].filter(([, name]) => name !== 'atemporal'));

  it.each([
    ['two-step', twoStepTagger({ ...wordNet, synsets }, temporal)],
    ['one-step', oneStepTagger(wordNet, all)],
  ])('the %s one gives an unseen gloss four probabilities', (_, tag) => {
    for (const [name, gloss] of Object.entries(GLOSSES)) {
      const scores = tag(invent(`a thing that is ${gloss}`));
      expect(scores[name]).toBeGreaterThan(0.5);
      expect(sum(Object.values(scores))).toBeCloseTo(1);
    }
  });
});

describe('the lexicon', () => {
  const none = { past: 0, present: 0, future: 0, atemporal: 0.1 };
  const tag = ({ gloss }) => {
    if (gloss.includes('to come')) return { ...none, future: 0.9 };
    return gloss.includes('past') ? { ...none, past: 0.9 } : { ...none, atemporal: 1 };
  };

  it('keeps the words whose most frequent sense is temporal', () => {
    expect(scoreWords(wordNet, tag, ['recently', 'mice', 'plans', 'zzz'])).toEqual({
      words: ['plans', 'recently'],
      percentages: [0, 0, 90, 90, 0, 0],
    });
  });

  it('finds the synonyms of temporal words', () => {
    expect(temporalSynonyms(wordNet, ({ pos }) => pos === 'v', 'We plan the future')).toEqual(['intend']);
  });

  it('takes as cues the words on which glosses and sentences agree', () => {
    const sentences = [
      ...Array(20).fill({ text: 'Mice came late recently', orientation: 'past' }),
      ...Array(20).fill({ text: 'She plans it', orientation: 'future' }),
      ...Array(60).fill({ text: 'The future is unknown', orientation: 'atemporal' }),
      { text: 'The future', orientation: 'future' },
    ];
    expect(Object.fromEntries(selectCues(wordNet, tag, sentences))).toEqual({ recently: 'past', plans: 'future' });
  });

  it('corrects the selection', () => {
    const cues = correctCues(new Map().set('prior', 'past').set('former', 'past'));
    expect(['prior', 'former', 'now'].map((word) => cues.get(word))).toEqual([undefined, 'past', 'present']);
  });
});
