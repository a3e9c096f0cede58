// Word documents and web pages become drafts by way of their paragraphs.
import type { Page, SentenceRole } from '../page/types.ts';
import { escapeMarkdown } from './escape.ts';

export interface Block {
  text: string;
  role: SentenceRole;
  quoted: boolean;
}

const MARKERS: Partial<Record<SentenceRole, string>> = { title: '# ', heading: '## ', item: '- ' };

/** Each block takes one line, and a blank line follows it. */
export function blocksToMarkdown(blocks: readonly Block[]): string {
  return blocks
    .map(({ text, role, quoted }) => {
      const line = escapeMarkdown(text.replace(/\s+/g, ' ').trim());
      return `${quoted ? '> ' : ''}${MARKERS[role] ?? ''}${line}\n`;
    })
    .join('\n');
}

export function blocksOf(page: Page): Block[] {
  const blocks = new Map<number, Block>();
  for (const { text, role, block, quoted = false } of page.sentences) {
    const begun = blocks.get(block);
    if (begun) begun.text += ` ${text}`;
    else blocks.set(block, { text, role, quoted });
  }
  return [...blocks.values()];
}
