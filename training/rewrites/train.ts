// Fits models/rewrite-senses.json to labels.tsv, and prints how it does in five-fold cross-validation.
// A row is a corpus sentence's genre, source, document and place, the word's offset, and 1 if it stands for a date.
import { readFileSync, writeFileSync } from 'node:fs';
import { chanceFrom, SURE, senseFeatures } from '../../src/rewrites/sense.ts';
import { findSpots } from '../../src/rewrites/spot.ts';
import { findTimes } from '../../src/time/index.ts';
import { type Genre, readCorpus } from '../data.ts';

interface Example {
  features: string[];
  label: number;
}

const MIN_COUNT = 4;
const PENALTY = 1;
const STEPS = 300;
const RATE = 0.5;
const FOLDS = 5;

function readExamples(): Example[] {
  const rows = readFileSync('training/rewrites/labels.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const genres = [...new Set(rows.map(([genre]) => genre as Genre))];
  const documents = new Map(
    genres.flatMap(readCorpus).map(({ source, id, sentences }) => [`${source} ${id}`, sentences]),
  );
  return rows.flatMap(([, source, id, place, offset, label]) => {
    const text = documents.get(`${source} ${id}`)?.[Number(place)] ?? '';
    const spot = findSpots(text, findTimes(text).mentions, null).find(
      ({ mention }) => mention.core.start === Number(offset),
    );
    const features = spot ? senseFeatures(spot) : [];
    return features.length > 0 ? [{ features, label: Number(label) }] : [];
  });
}

/** Full-batch AdaGrad with a ridge penalty. */
function train(examples: Example[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ features }) => features)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].flatMap(([name, count]) => (count >= MIN_COUNT ? [name] : [])).sort();
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  const squares = new Map<string, number>();
  for (let step = 0; step < STEPS; step += 1) {
    const slopes = new Map(names.map((name) => [name, PENALTY * (weights[name] ?? 0)]));
    for (const { features, label } of examples) {
      const error = chanceFrom(features, weights) - label;
      for (const name of features) if (slopes.has(name)) slopes.set(name, (slopes.get(name) ?? 0) + error);
    }
    for (const [name, slope] of slopes) {
      const square = (squares.get(name) ?? 1e-8) + slope ** 2;
      squares.set(name, square);
      weights[name] = (weights[name] ?? 0) - (RATE * slope) / Math.sqrt(square);
    }
  }
  return weights;
}

const examples = readExamples();
const tested = Array.from({ length: FOLDS }, (_, fold) => {
  const weights = train(examples.filter((_, index) => index % FOLDS !== fold));
  const held = examples.filter((_, index) => index % FOLDS === fold);
  return held.map((example) => ({ ...example, chance: chanceFrom(example.features, weights) }));
}).flat();
for (const family of ['day', 'now']) {
  const own = tested.filter(({ features }) => features[0]?.startsWith(family));
  const trusted = own.filter(({ chance }) => chance >= SURE);
  const hits = trusted.filter(({ label }) => label).length;
  const positives = own.filter(({ label }) => label).length;
  console.log(family, { examples: own.length, positives, precision: hits / trusted.length, recall: hits / positives });
}
const rounded = Object.entries(train(examples)).map(([name, weight]) => [name, Number(weight.toFixed(2))]);
writeFileSync(
  'models/rewrite-senses.json',
  `${JSON.stringify(Object.fromEntries(rounded.filter(([, weight]) => weight)))}\n`,
);
