// A page's tables as rows of cells, made from the blocks that were read.

import type { PartialDate } from '../../../calendar/index.ts';
import type { Block, Box } from '../../content/blocks.ts';
import type { Element } from '../../dom.ts';
import type { WikiFact } from '../../types.ts';

export interface Cell {
  element: Element;
  /** Its first line, and the text of all its lines. */
  first: Block;
  text: string;
}

export interface Grid {
  element: Element;
  /** Empty cells are left out. A caption is a row of one cell. */
  rows: Cell[][];
}

/** A fact, read as "label: cell". */
export interface Entry {
  label: string;
  cell: Cell;
  kind: WikiFact['kind'];
  asOf: PartialDate | null;
}

/** Earlier figures are there as history. */
export const FIRST_RECENT_YEAR = '1980';
const YEAR = /(?<![\d,.$£€])(19\d\d|20\d\d)(?:[–/-](\d\d)(?![\d–/-]))?(?![\d%s]|[,.]\d)/g;

/** The latest year that a label names. "2018–19" is 2019. */
export function latestYear(text: string): string | null {
  const years = Array.from(text.matchAll(YEAR), ([, year = '', next]) =>
    Number(next) === (Number(year) + 1) % 100 ? String(Number(year) + 1) : year,
  );
  return (
    years
      .filter((year) => year >= FIRST_RECENT_YEAR)
      .sort()
      .at(-1) ?? null
  );
}

function around(box: Box | null, names: RegExp): Box | null {
  let found = box;
  while (found && !names.test(found.element.localName)) found = found.parent;
  return found;
}

export function gridsOf(blocks: readonly Block[]): Grid[] {
  const tables = new Map<Element, Map<Box, Cell[]>>();
  for (const block of blocks) {
    const cell = around(block.box, /^(?:td|th|caption)$/);
    const row = around(cell, /^(?:tr|caption)$/);
    const table = around(row, /^table$/);
    if (!cell || !row || !table) continue;
    const rows = tables.get(table.element) ?? new Map<Box, Cell[]>();
    const cells = rows.get(row) ?? [];
    const last = cells.at(-1);
    if (last?.element === cell.element) last.text += ` ${block.text}`;
    else cells.push({ element: cell.element, first: block, text: block.text });
    tables.set(table.element, rows.set(row, cells));
  }
  return Array.from(tables, ([element, rows]) => ({ element, rows: [...rows.values()] }));
}
