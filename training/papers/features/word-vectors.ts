import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { workPath } from '../../data.ts';
import { progress } from '../../progress.ts';
import { meanVector } from '../learning/vectors.ts';
import { runPython } from '../python.ts';

export interface WordVectors {
  width: number;
  /** Each word's row in the table. */
  rows: ReadonlyMap<string, number>;
  get(word: string): Float32Array | undefined;
}

/** `values` holds the first word's vector, then the second's, and so on. */
export interface WordTable {
  words: readonly string[];
  values: Float32Array;
}

export function wordVectors({ words, values }: WordTable): WordVectors {
  const width = values.length / words.length;
  const rows = new Map(words.map((word, row) => [word, row]));
  return {
    width,
    rows,
    get(word) {
      const row = rows.get(word);
      return row === undefined ? undefined : values.subarray(row * width, (row + 1) * width);
    },
  };
}

export function meanOfWords(vectors: WordVectors, words: readonly string[]): number[] {
  const known = words.map((word) => vectors.get(word)).filter((vector) => vector !== undefined);
  return meanVector(known, vectors.width);
}

export function writeWordTable(path: string, { words, values }: WordTable): void {
  writeFileSync(`${path}.f32`, values);
  writeFileSync(`${path}.json`, JSON.stringify(words));
}

/** Reads a table from the work folder. The first time, `write` has to put it there. */
export function cachedVectors(name: string, write: (path: string) => void): WordVectors {
  const path = workPath(`papers/${name}`);
  if (!existsSync(`${path}.json`)) {
    progress(`Preparing ${path}`);
    write(path);
  }
  const bytes = readFileSync(`${path}.f32`);
  return wordVectors({
    words: JSON.parse(readFileSync(`${path}.json`, 'utf8')),
    values: new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / Float32Array.BYTES_PER_ELEMENT),
  });
}

export function loadEmbeddings(): WordVectors {
  return cachedVectors('embeddings', (path) => runPython('export_vectors.py', [path]));
}
