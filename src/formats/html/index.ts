import { escapeText } from 'entities/escape';
import type { Rewrite } from '../../rewrites/types.ts';
import { createLineFinder } from '../reading/lines.ts';
import { readWords } from '../reading/reading.ts';
import { editBytes } from '../saving/bytes.ts';
import { toSourceEdits } from '../saving/source-edits.ts';
import type { Format } from '../types.ts';
import { htmlEncoding } from './encoding.ts';
import { openHtml } from './source.ts';
import { gatherWords } from './words.ts';

/** Two paragraphs are joined only if that deletes nothing but the tags between them. */
const PLAIN_GAP = /^\s*(?:<\/p>\s*<p(?:\s[^<>]*)?>|(?:<br\s*\/?>\s*)+)\s*$/i;
const NEXT_TAG = /[^<]*(<\/p>)?/iy;

export const format: Format = {
  readPage: async (content, origin) => (await openHtml(content, origin, false)).reading.page,

  async read(content, origin) {
    const html = await openHtml(content, origin, true);
    const { prose, placed } = gatherWords(html);
    return readWords(prose, createLineFinder(html.source), placed);
  },

  async save(bytes, { edits }, origin) {
    const html = await openHtml(bytes, origin, true);
    const { words, joins } = toSourceEdits(gatherWords(html).prose.pieces, edits, 0);
    const sourceEdits = [
      ...words.map((edit) => ({ ...edit, replacement: toMarkup(html.source, edit) })),
      ...joins
        .filter(({ start, end }) => PLAIN_GAP.test(html.source.slice(start, end)))
        .map((gap) => ({ ...gap, replacement: '' })),
    ];
    return editBytes(
      bytes,
      sourceEdits.sort((a, b) => a.start - b.start || a.end - b.end),
      htmlEncoding(bytes),
    );
  },

  async toHtml(bytes, edits, origin) {
    const { storyHtml } = await import('./story.ts');
    return storyHtml(await openHtml(await format.save(bytes, { edits }, origin), origin, false));
  },
};

function toMarkup(source: string, { start, end, replacement }: Rewrite): string {
  // XML has no name for a no-break space.
  const text = escapeText(replacement).replaceAll('&nbsp;', '&#160;');
  if (!text.includes('\n')) return text;
  NEXT_TAG.lastIndex = end;
  const isInParagraph =
    NEXT_TAG.exec(source)?.[1] ?? /^<p[\s>]/i.test(source.slice(source.lastIndexOf('<', start - 1)));
  return text.replaceAll('\n', isInParagraph ? '</p>\n<p>' : '<br/><br/>');
}
