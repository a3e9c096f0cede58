// Word documents and web pages become drafts by way of their paragraphs.
import type { Page, SentenceRole } from '../page/types.ts';
import { escapeMarkdown } from './escape.ts';

export interface MarkdownBlock {
  /** Words and inline code in turn, starting with words. */
  parts: string[];
  role: SentenceRole | 'code';
  quoted: boolean;
}

const MARKERS: Partial<Record<MarkdownBlock['role'], string>> = {
  title: '# ',
  heading: '## ',
  item: '- ',
  code: '    ',
};

/** Each block takes one line, and a blank line follows it. */
export function blocksToMarkdown(blocks: readonly MarkdownBlock[]): string {
  return blocks
    .map(({ parts, role, quoted }) => {
      const marked =
        role === 'code'
          ? parts
          : parts.map((part, at) => (at % 2 ? asCode(part) : escapeMarkdown(part.replace(/\s+/g, ' '))));
      return `${quoted ? '> ' : ''}${MARKERS[role] ?? ''}${marked.join('').replace(/\s+/g, ' ').trim()}\n`;
    })
    .join('\n');
}

/** Adds text to the end of a block. */
export function extendBlock({ parts }: MarkdownBlock, text: string, isCode = false): void {
  if (text === '') return;
  const endsInCode = parts.length % 2 === 0;
  if (isCode === endsInCode) parts[parts.length - 1] += text;
  else parts.push(text);
}

export function blocksOf(page: Page): MarkdownBlock[] {
  const blocks = new Map<number, MarkdownBlock>();
  for (const { text, role, block: number, quoted = false, code = [] } of page.sentences) {
    const block = blocks.get(number) ?? { parts: [''], role, quoted };
    blocks.set(number, block);
    let done = 0;
    for (const { start, end } of code) {
      extendBlock(block, text.slice(done, start));
      extendBlock(block, text.slice(start, end), true);
      done = end;
    }
    extendBlock(block, `${text.slice(done)} `);
  }
  return [...blocks.values()];
}

function asCode(code: string): string {
  return code.includes('`') ? `<code>${escapeMarkdown(code)}</code>` : `\`${code}\``;
}
