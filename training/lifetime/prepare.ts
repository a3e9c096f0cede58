// Tokenises the training text with the product's own tokeniser.
import { readFileSync } from 'node:fs';
import { LIFETIMES, ORIENTATIONS } from '../../src/lifetime/classes.ts';
import { createTokeniser } from '../../src/lifetime/tokeniser.ts';
import { dataPath, GENRES, type Genre, readCorpus, readRows, workPath, writeRows } from '../data.ts';
import { isHeldOut, type Label, readLabels } from './labels.ts';

/** Sentences to distil on, weighted to the kinds of page that people check. */
const UNLABELLED: Record<Genre, number> = {
  news: 190_000,
  web: 62_000,
  wikipedia: 70_000,
  blog: 28_000,
  tech: 30_000,
};
/** Short claims of who holds a post, or what holds a record, are rare in the corpus, and students miss them. */
const STANDING_CLAIM =
  /\b(is|are|serves as|remains) ((currently|now|also) )?((the|an?|its|our|their|\S+['’]s) )?([\w-]+ ){0,2}(mayor|president|minister|governor|senator|chair\w*|chief|CEO|director|head|leader|manager|coach|captain|editor|professor|secretary|owner|member|principal|bishop|ambassador|host|largest|tallest|biggest|oldest|longest|fastest|busiest)\b/i;
const STANDING_LENGTH = 140;
const CODES = { lifetime: 'hdwmypx', orientation: 'PNFA' };

const tokenise = createTokeniser(readFileSync('models/vocabulary.txt', 'utf8'));
const save = (name: string, rows: unknown[]): void => writeRows(workPath(`lifetime/${name}.jsonl`), rows);

const labels = readLabels();
const labelledRow = ({ text, lifetime, orientation, sample }: Label): object => ({
  text,
  ids: tokenise(text),
  sample,
  lifetime: LIFETIMES.indexOf(lifetime[0]),
  orientation: ORIENTATIONS.indexOf(orientation[0]),
});
save('train', labels.filter(({ doc }) => !isHeldOut(doc)).map(labelledRow));
save('held-out', labels.filter(({ doc }) => isHeldOut(doc)).map(labelledRow));

const extraCodes = new Map(
  readFileSync('training/lifetime/extra-labels.tsv', 'utf8')
    .split('\n')
    .map((line) => [line.slice(0, -3), line.slice(-2)]),
);
const labelled = new Set(labels.map(({ text }) => text));
const extra: object[] = [];
const unlabelled: object[] = [];
const standing: object[] = [];
for (const genre of GENRES) {
  const limit = unlabelled.length + UNLABELLED[genre];
  for (const { source, id, date, sentences } of readCorpus(genre)) {
    if (isHeldOut(id)) continue;
    sentences.forEach((text, number) => {
      const key = `${source}\t${id}\t${number}`;
      const code = extraCodes.get(key);
      if (text.length < STANDING_LENGTH && STANDING_CLAIM.test(text)) standing.push({ text, ids: tokenise(text) });
      if (code) {
        const lifetime = CODES.lifetime.indexOf(code.charAt(0));
        const orientation = CODES.orientation.indexOf(code.charAt(1));
        extra.push({ text, ids: tokenise(text), lifetime, orientation });
      } else if (unlabelled.length < limit && !labelled.has(text)) {
        unlabelled.push({ key, genre, date, text, ids: tokenise(text) });
      }
    });
  }
}
save('extra', extra);
save('standing', standing);
save('unlabelled', unlabelled);

const paper = readRows<{ text: string }>(dataPath('validity/sentences.jsonl'));
save(
  'validity',
  paper.map((row) => ({ ...row, ids: tokenise(row.text) })),
);
