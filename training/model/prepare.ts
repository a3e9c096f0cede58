// Tokenises the training text with the product's own tokeniser.
import { readFileSync } from 'node:fs';
import { CLAIM_KINDS } from '../../src/claims/kinds/index.ts';
import { createTokeniser } from '../../src/lifetime/tokeniser.ts';
import { dataPath, type Genre, readRows, readTrainingCorpus, workPath, writeRows } from '../data.ts';
import { ageOf, isHeldOut, type Label, readLabels, targetsOf } from './labels.ts';
import { readWritten } from './written.ts';

/** Sentences for the encoder to teach the screen on, weighted to the kinds of page that people check. */
const UNLABELLED: Record<Genre, number> = { news: 70_000, web: 45_000, wikipedia: 20_000, tech: 10_000, blog: 0 };

const tokenise = createTokeniser(readFileSync('models/vocabulary.txt', 'utf8'));
const save = (name: string, rows: unknown[]): void => writeRows(workPath(`model/${name}.jsonl`), rows);

function labelledRow(text: string, label: Label): object {
  const { ids, words } = tokenise(text);
  const claims = words.map((word) => label.claims.find(({ start, end }) => word.start < end && word.end > start));
  return {
    ids,
    ...targetsOf(label),
    kinds: claims.map((claim) => (claim ? CLAIM_KINDS.indexOf(claim.kind) + 1 : 0)),
    first: claims.map((claim) => Number(claim !== undefined && claim === label.claims[0])),
  };
}

save(
  'written',
  readWritten().map(({ text, label, age }) => ({ ...labelledRow(text, label), age })),
);

const labelOf = readLabels();
const sets: Record<'train' | 'held-out' | 'unlabelled', object[]> = { train: [], 'held-out': [], unlabelled: [] };
const room = { ...UNLABELLED };
for (const document of readTrainingCorpus()) {
  const set = isHeldOut(document.id) ? 'held-out' : 'train';
  for (const text of document.sentences) {
    const label = labelOf(text);
    if (label) sets[set].push({ ...labelledRow(text, label), age: ageOf(document) });
    else if (set === 'train' && room[document.genre]-- > 0) sets.unlabelled.push({ ids: tokenise(text).ids });
  }
}
for (const [name, rows] of Object.entries(sets)) save(name, rows);

for (const [name, file] of Object.entries({
  validity: 'validity/sentences.jsonl',
  orientation: 'temporal/orientation.jsonl',
})) {
  const rows = readRows<{ text: string }>(dataPath(file));
  save(
    name,
    rows.map((row) => ({ ...row, ids: tokenise(row.text).ids })),
  );
}
