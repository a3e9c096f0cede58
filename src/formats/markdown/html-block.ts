import { Parser } from 'htmlparser2';
import { checkNesting } from '../../page/limits.ts';
import { wordSet } from '../../page/words.ts';
import type { Prose } from '../reading/prose.ts';
import { addUncovered } from './covers.ts';

/** Their words are read but never edited. */
export const CODE_TAGS = wordSet('code kbd samp tt q');
const UNREAD_TAGS = wordSet('script style textarea template svg del s strike');
const INLINE_TAGS = wordSet('a abbr b cite em i img mark small span strong sub sup time u');

/** Adds the text of HTML that stands in a Markdown document at `offset`. */
export function addHtmlBlock(prose: Prose, html: string, offset: number, quoted: boolean): void {
  const open = { any: 0, unread: 0, code: 0, pre: 0, quote: quoted ? 1 : 0 };
  let listing: Prose['listings'][number] | undefined;
  const beginBlock = (): void => prose.beginParagraph({ role: 'prose', quoted: open.quote > 0 });
  const passTag = (tag: string, step: number): void => {
    open.any += step;
    checkNesting(open.any);
    if (UNREAD_TAGS.has(tag)) open.unread += step;
    if (CODE_TAGS.has(tag)) open.code += step;
    if (tag === 'pre') {
      open.pre += step;
      listing = undefined;
    }
    if (tag === 'blockquote') open.quote += step;
    if (INLINE_TAGS.has(tag) || CODE_TAGS.has(tag)) prose.passMarkup();
    else beginBlock();
  };
  const parser = new Parser({
    onopentag: (tag) => passTag(tag, 1),
    onclosetag: (tag) => passTag(tag, -1),
    ontext(text) {
      const [start, end] = [offset + parser.startIndex, offset + parser.endIndex + 1];
      const kind = open.code ? 'code' : 'words';
      if (open.unread) return;
      if (listing) listing.text += text;
      else if (open.pre) {
        listing = { text, at: start };
        prose.listings.push(listing);
      } else if (text.length === end - start) addUncovered(prose, text, start, kind);
      else prose.add(text, start, end, kind);
    },
  });
  beginBlock();
  parser.end(html);
}
