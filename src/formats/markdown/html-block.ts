import { Parser } from 'htmlparser2';
import { checkNesting } from '../../page/limits.ts';
import { wordSet } from '../../page/words.ts';
import type { Prose } from './prose.ts';

/** Their words are read but never edited. */
export const CODE_TAGS = wordSet('code kbd samp tt q');
const UNREAD_TAGS = wordSet('pre script style textarea template svg del s');
const INLINE_TAGS = wordSet('a abbr b cite em i img mark small span strong sub sup time u');

/** Adds the text of HTML that stands in a Markdown document at `offset`. */
export function addHtmlBlock(prose: Prose, html: string, offset: number, quoted: boolean): void {
  const open = { any: 0, unread: 0, code: 0, quote: quoted ? 1 : 0 };
  const beginBlock = (): void => prose.beginBlock({ role: 'prose', quoted: open.quote > 0 });
  const passTag = (tag: string, step: number): void => {
    open.any += step;
    checkNesting(open.any);
    if (UNREAD_TAGS.has(tag)) open.unread += step;
    if (CODE_TAGS.has(tag)) open.code += step;
    if (tag === 'blockquote') open.quote += step;
    if (INLINE_TAGS.has(tag) || CODE_TAGS.has(tag)) prose.passMarkup();
    else beginBlock();
  };
  const parser = new Parser({
    onopentag: (tag) => passTag(tag, 1),
    onclosetag: (tag) => passTag(tag, -1),
    oncomment: () => prose.passMarkup(),
    ontext(text) {
      if (!open.unread)
        prose.add(text, offset + parser.startIndex, offset + parser.endIndex + 1, open.code ? 'code' : 'words');
    },
  });
  beginBlock();
  parser.end(html);
}
