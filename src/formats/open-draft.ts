import type { Day } from '../calendar/index.ts';
import { InputError } from '../limits.ts';
import { readPage } from '../page/read.ts';
import type { PageDates } from '../page/types.ts';
import { blocksOf, blocksToMarkdown } from './blocks.ts';
import { decodeHtml, decodeText } from './decode.ts';
import type { Draft } from './draft.ts';
import { requireFormat } from './file-format.ts';

export interface OpenOptions {
  parseHtml(html: string): Document;
  today: Day;
}

export interface OpenedDraft extends Draft {
  /** The dates of a web page, which its text alone no longer gives. */
  dates?: PageDates;
}

/** A .txt, .md, .html or .docx file as text to edit. Line ends become `\n`, as they do in a textarea. */
export async function openDraft(name: string, bytes: Uint8Array, options: OpenOptions): Promise<OpenedDraft> {
  const format = requireFormat(name);
  if (format === 'docx') {
    const { docxToMarkdown } = await import('./docx.ts');
    return { text: docxToMarkdown(bytes), format: 'markdown' };
  }
  if (format === 'html') {
    const { page } = await readPage(options.parseHtml(decodeHtml(bytes)), { url: null, today: options.today });
    if (page.status === 'unsupported-language') throw new InputError('The page is not in English.');
    return { text: blocksToMarkdown(blocksOf(page)), format: 'markdown', dates: page.dates };
  }
  return { text: decodeText(bytes).replace(/\r\n?/g, '\n'), format };
}
