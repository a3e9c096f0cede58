// The documents that no network has seen, with their labels, as the product analyses them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createAnalyser } from '../../src/engine/analyser.ts';
import { analyseAll } from '../../src/engine/check.ts';
import type { Analysis } from '../../src/expiry/types.ts';
import { readText } from '../../src/page/text.ts';
import type { Page } from '../../src/page/types.ts';
import { type Genre, readRows, readTrainingCorpus, workPath, writeRows } from '../data.ts';
import { progress } from '../progress.ts';
import { isHeldOut, type Label, readLabels, writtenOn } from './labels.ts';

export interface HeldOutDocument {
  id: string;
  genre: Genre;
  page: Page;
  analyses: Analysis[];
  labels: (Label & { index: number })[];
}

/** Changes with any code or weights that an analysis could depend on. The second stage comes after the analysis. */
function fingerprint(texts: readonly string[]): string {
  const hash = createHash('sha256').update(texts.join('\n'));
  for (const folder of ['src', 'models']) {
    for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (entry.isFile() && entry.name !== 'second-stage.json')
        hash.update(readFileSync(`${entry.parentPath}/${entry.name}`));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

async function analyseOnce(texts: readonly string[]): Promise<Analysis[]> {
  const path = workPath(`model/analyses-${fingerprint(texts)}.jsonl`);
  if (!existsSync(path)) {
    progress(`Analysing ${texts.length} sentences`);
    writeRows(
      path,
      await analyseAll(
        texts,
        createAnalyser((file) => readFile(`models/${file}`)),
      ),
    );
  }
  return readRows(path);
}

export async function readHeldOut(analyse = analyseOnce): Promise<HeldOutDocument[]> {
  const labelOf = readLabels();
  const documents = readTrainingCorpus()
    .filter(({ id }) => isHeldOut(id))
    .map((document) => {
      const date = writtenOn(document);
      const written = date ? ({ date, source: 'metadata', basis: document.date ? 'exact' : 'bound' } as const) : null;
      const page: Page = {
        ...readText('').page,
        dates: { published: written, modified: null, written },
        sentences: document.sentences.map((text, block) => ({ text, block, role: 'prose' })),
      };
      const labels = document.sentences.flatMap((text, index) => {
        const label = labelOf(text);
        return label ? { ...label, index } : [];
      });
      return { id: document.id, genre: document.genre, page, labels };
    })
    .filter(({ labels }) => labels.length > 0);
  const analyses = await analyse(documents.flatMap(({ page }) => page.sentences.map(({ text }) => text)));
  return documents.map((document) => ({ ...document, analyses: analyses.splice(0, document.page.sentences.length) }));
}
