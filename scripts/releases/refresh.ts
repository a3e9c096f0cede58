// Rewrites models/releases.json from a checkout of endoflife.date, or from a file with one of its products a line.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORE_SCHEMA, load } from 'js-yaml';
import { dataPath } from '../../training/data.ts';
import type { Cycle } from './sources.ts';
import { buildTable } from './table.ts';

interface SourceProduct {
  id: string;
  releases: Cycle[];
}

function fromCheckout(folder: string): (id: string) => Cycle[] {
  return (id) => {
    const [, frontMatter = ''] = readFileSync(join(folder, 'products', `${id}.md`), 'utf8').split(/^---\s*$/m);
    // The core schema leaves dates as text.
    return (load(frontMatter, { schema: CORE_SCHEMA }) as SourceProduct).releases;
  };
}

function fromLines(file: string): (id: string) => Cycle[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const products = lines.map((line): SourceProduct => JSON.parse(line));
  return (id) => {
    const product = products.find((candidate) => candidate.id === id);
    if (!product) throw new Error(`${file} has no product "${id}".`);
    return product.releases;
  };
}

const source = process.argv[2] ?? dataPath('releases/products.jsonl');
const { asOf, products } = buildTable(statSync(source).isDirectory() ? fromCheckout(source) : fromLines(source));
// One product a line keeps the file small and its changes readable.
const lines = Object.entries(products).map(([name, record]) => `${JSON.stringify(name)}:${JSON.stringify(record)}`);
const target = new URL('../../models/releases.json', import.meta.url);
writeFileSync(target, `{"asOf":"${asOf}","products":{\n${lines.join(',\n')}\n}}\n`);
console.log(`Wrote ${lines.length} products, as of ${asOf}.`);
