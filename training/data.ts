import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const GENRES = ['news', 'web', 'wikipedia', 'blog', 'tech'] as const;
export type Genre = (typeof GENRES)[number];

export interface CorpusDocument {
  source: string;
  id: string;
  date: string | null;
  sentences: string[];
}

/** A path in the data folder, which holds third-party text and is not part of the project. */
export function dataPath(name: string): string {
  return join(process.env.BEST_BEFORE_DATA ?? '../shared/data', name);
}

/** A path in the ignored folder for intermediate results. */
export function workPath(name: string): string {
  const path = join('.work', name);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

export function readRows<Row>(path: string): Row[] {
  const bytes = readFileSync(path);
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function writeRows(path: string, rows: readonly unknown[]): void {
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}

export function readCorpus(genre: Genre): CorpusDocument[] {
  return readRows(dataPath(`corpus/${genre}.jsonl.gz`));
}

const NON_COMMERCIAL = ['bbc-2004-05', 'blog-authorship'];

/** The documents that shipped weights may learn from. */
export function readTrainingCorpus(): (CorpusDocument & { genre: Genre })[] {
  return GENRES.flatMap((genre) => readCorpus(genre).map((document) => ({ ...document, genre }))).filter(
    ({ source }) => !NON_COMMERCIAL.includes(source),
  );
}
