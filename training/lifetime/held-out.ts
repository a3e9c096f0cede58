// The labelled sentences that no network has seen, each within its document, as the product analyses them.
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createAnalyser } from '../../src/engine/analyser.ts';
import type { Analysis } from '../../src/expiry/types.ts';
import { type CorpusDocument, GENRES, readCorpus, readRows, workPath, writeRows } from '../data.ts';
import { progress } from '../progress.ts';
import { isHeldOut, type Label, readLabels } from './labels.ts';

export interface HeldOutDocument extends CorpusDocument {
  analyses: Analysis[];
  labels: (Label & { index: number })[];
}

export async function readHeldOut(): Promise<HeldOutDocument[]> {
  const path = workPath('lifetime/held-out-analyses.jsonl');
  if (existsSync(path) && statSync(path).mtime > statSync('models/encoder.onnx').mtime) return readRows(path);

  const analyser = createAnalyser((file) => readFile(`models/${file}`));
  const heldOut = readLabels().filter(({ doc }) => isHeldOut(doc));
  const documents: HeldOutDocument[] = [];
  for (const document of GENRES.flatMap(readCorpus).filter(({ id }) => isHeldOut(id))) {
    const labels = heldOut
      .filter(({ doc, source }) => doc === document.id && source === document.source)
      .map((label) => ({ ...label, index: document.sentences.indexOf(label.text) }))
      .filter(({ index }) => index >= 0);
    if (labels.length === 0) continue;
    const analyses: Analysis[] = [];
    for (const text of document.sentences) analyses.push(await analyser.analyse(text));
    if (documents.push({ ...document, analyses, labels }) % 200 === 0) progress(`${documents.length} documents`);
  }
  writeRows(path, documents);
  return documents;
}
