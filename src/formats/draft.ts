// Text that someone can edit, and the way from its sentences back to their place in it.

import { readText } from '../page/text.ts';
import type { Page } from '../page/types.ts';
import type { Span } from '../text/span.ts';

export interface Draft {
  text: string;
  format: 'text' | 'markdown';
}

export interface DraftReading {
  page: Page;
  /** Where each sentence stands in the draft. */
  spans: Span[];
  /** Where a rewrite of a sentence goes in the draft; null if it would touch a block quote, code or markup. */
  locate(index: number, rewrite: Span): Span | null;
}

/** Email's way to quote. */
const QUOTED_LINE = /^[ \t]*>/m;

export async function readDraft({ text, format }: Draft): Promise<DraftReading> {
  if (format === 'markdown') return (await import('./markdown/index.ts')).readMarkdown(text);

  const { page, spans, inputOffset } = readText(text);
  const readUpTo = new Map<number, number>();
  const quotedBlocks = new Set<number>();
  for (const [index, sentence] of page.sentences.entries()) {
    const { start = 0, end = 0 } = spans[index] ?? {};
    if (QUOTED_LINE.test(text.slice(readUpTo.get(sentence.block) ?? start, end))) quotedBlocks.add(sentence.block);
    readUpTo.set(sentence.block, end - 1);
    if (quotedBlocks.has(sentence.block)) sentence.quoted = true;
  }
  return {
    page,
    spans,
    locate: (index, { start, end }) =>
      quotedBlocks.has(page.sentences[index]?.block ?? -1)
        ? null
        : { start: inputOffset(index, start), end: inputOffset(index, end) },
  };
}
