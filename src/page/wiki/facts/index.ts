// Claims that infoboxes and tables make by their layout. Each becomes one sentence, such as "Revenue: £2m (2019)".
import type { Block } from '../../content/blocks.ts';
import { classOf } from '../../content/elements.ts';
import type { Pause } from '../../content/walk.ts';
import { tidy } from '../../sentences/tidy.ts';
import type { WikiFact } from '../../types.ts';
import { type Entry, gridsOf } from './grid.ts';
import { infoboxEntries } from './infobox.ts';
import { tableEntries } from './table.ts';

export interface FactBlock {
  block: Block;
  fact: WikiFact;
}

/** An article on one season, election or year is a record of it. */
const ONE_OCCASION = /^\d{4}\b|\bin \d{4}$/;
/** The words before any remark in brackets, and eight at most. */
const VALUE = /^\S+(?: [^\s(/]\S*){0,7}/;

/** The label is no part of the cell, so no text node stands for it. */
function labelled(block: Block, prefix: string): Block {
  const source = prefix + block.source;
  const { length } = prefix;
  return {
    ...block,
    box: { ...block.box, role: 'cell' },
    source,
    masked: source.replace(/[.!?…。"“]/g, '_'),
    text: tidy(source),
    pieces: block.pieces.map((piece) => ({ ...piece, start: piece.start + length, end: piece.end + length })),
    omitted: block.omitted.map(({ element, at }) => ({ element, at: at + length })),
  };
}

function factBlock({ label, cell, kind, asOf }: Entry, rank: number): FactBlock {
  const prefix = label && `${label}: `;
  const end = prefix.length + (VALUE.exec(cell.first.text)?.[0].length ?? 0);
  return { block: labelled(cell.first, prefix), fact: { kind, asOf, start: prefix.length, end, rank } };
}

/** By the block that each takes the place of. */
export async function findFacts(blocks: readonly Block[], title: string, pause: Pause): Promise<Map<Block, FactBlock>> {
  const facts = new Map<Block, FactBlock>();
  for (const grid of ONE_OCCASION.test(title) ? [] : gridsOf(blocks)) {
    await pause();
    const entries = /\binfobox/.test(classOf(grid.element)) ? infoboxEntries(grid) : tableEntries(grid);
    const counts = new Map<string, number>();
    for (const entry of entries) {
      const key = `${entry.kind} ${entry.asOf}`;
      const rank = counts.get(key) ?? 0;
      counts.set(key, rank + 1);
      facts.set(entry.cell.first, factBlock(entry, rank));
    }
  }
  return facts;
}
