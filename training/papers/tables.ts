/** Prints the papers' tables as Markdown, with the published figures in brackets: all of them, or those named. */
import { markdownTable } from 'markdown-table';
import { loadWordNet } from '../tempowordnet/wordnet.ts';
import { bestGroupsTable, confusionTable, gtaTable, removalTable } from './tables/ablations.ts';
import { loadExperiment } from './tables/experiment.ts';
import { oneStepTable, twoStepTable } from './tables/glosses.ts';
import { modelTable } from './tables/models.ts';
import { productTable, sentenceTable } from './tables/orientation.ts';
import type { Table } from './tables/table.ts';

function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= load());
}

const wordNet = once(loadWordNet);
const experiment = once(loadExperiment);

const TABLES = new Map<string, () => Table | Promise<Table>>([
  ['dias-3', () => twoStepTable(wordNet())],
  ['dias-6', () => oneStepTable(wordNet())],
  ['dias-7-8', () => sentenceTable(wordNet())],
  ['product', productTable],
  ['almquist-4-5', () => modelTable(experiment())],
  ['almquist-6', () => removalTable(experiment())],
  ['almquist-7', () => bestGroupsTable(experiment())],
  ['almquist-8', () => gtaTable(experiment())],
  ['almquist-9', () => confusionTable(experiment())],
]);

const names = process.argv.slice(2);
const unknown = names.find((name) => !TABLES.has(name));
if (unknown !== undefined) {
  console.error(`There is no table "${unknown}". Choose from: ${[...TABLES.keys()].join(', ')}.`);
  process.exit(2);
}
for (const [name, compute] of TABLES) {
  if (names.length > 0 && !names.includes(name)) continue;
  const { title, rows, note } = await compute();
  console.log(`### ${title}\n\n${markdownTable(rows, { alignDelimiters: false })}\n${note ? `\n${note}\n` : ''}`);
}
