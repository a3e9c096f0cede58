// The words that were read from a web page, with the way back to its source.

import { decodeHTML } from 'entities/decode';
import type { Element, Node } from '../../page/dom.ts';
import type { SentencePlace } from '../../page/ranges.ts';
import { offsetsIn } from '../../page/text.ts';
import type { PageSentence } from '../../page/types.ts';
import type { Span } from '../../text/span.ts';
import { addEscaped } from '../reading/entities.ts';
import { placeSentences } from '../reading/layout.ts';
import { Prose, type WordKind } from '../reading/prose.ts';
import type { PlacedPage } from '../types.ts';
import { LightText } from './dom-nodes.ts';
import type { HtmlSource } from './source.ts';

type PlacedBlock = SentencePlace['block'];

/** The parser joins the text on either side of a tag that it ignores. */
const STRAY_TAG = /(<[!/a-z][^<>]*>)/i;
const COMMENT = /<!--([^<>]{0,200})/g;

export function gatherWords({ source, document, reading }: HtmlSource): { prose: Prose; placed: PlacedPage } {
  const { page, placeOf } = reading;
  const prose = new Prose();
  const spans: Span[] = [];
  let [open, words, from, done]: [PlacedBlock | null, string, number, number] = [null, '', 0, 0];
  for (const [index, sentence] of page.sentences.entries()) {
    const { block, start, end } = placeOf(index);
    if (block !== open) {
      addBlock(prose, source, block, sentence);
      [open, words, from, done] = [
        block,
        collapse(block.source).replace(/^ /, ''),
        prose.layout.paragraphs.at(-1)?.start ?? 0,
        0,
      ];
    }
    const text = collapse(block.source.slice(start, end));
    const at = words.indexOf(text, done);
    done = at + text.length;
    spans.push({ start: from + at, end: from + done });
  }
  for (const { 1: text = '', index } of source.matchAll(COMMENT)) prose.addComment(text, index);
  for (const listing of document.querySelectorAll('pre')) addListing(prose, listing);
  return { prose, placed: placeSentences({ page, spans, inputOffset: offsetsIn(prose.text, spans) }, prose.layout) };
}

function collapse(text: string): string {
  return text.replace(/[ \t\n\r\f]+/g, ' ');
}

function addBlock(prose: Prose, source: string, block: PlacedBlock, { role }: PageSentence): void {
  prose.beginParagraph({ role, quoted: block.box.quoted });
  let link: Element | null | undefined;
  let [done, sourceDone] = [0, 0];
  for (const piece of block.pieces) {
    const node = piece.node as LightText;
    // A line break lies between the two. It is left alone, so it has no source.
    if (piece.start > done) prose.add(' ', sourceDone, sourceDone);
    const around = piece.node.parentElement?.closest('a');
    if (done > 0 && around !== link) prose.passMarkup();
    addText(prose, source, node, piece.code ? 'code' : piece.node.parentElement?.closest('q') ? 'fixed' : 'words');
    [link, done, sourceDone] = [around, piece.end, node.end];
  }
}

function addText(prose: Prose, source: string, { data, start, end }: LightText, kind: WordKind): void {
  const raw = source.slice(start, end);
  const parts = raw === data ? [] : raw.split(STRAY_TAG);
  if (raw === data) prose.add(data, start, end, kind);
  else if (parts.map((part, index) => (index % 2 ? '' : decodeHTML(part))).join('') === data) {
    let at = start;
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 0) addEscaped(prose, part, at, kind);
      at += part.length;
    }
  }
  // The parser has moved or mended this text, so no part of it can be told from the rest.
  else prose.add(data, start, end, kind === 'code' ? kind : 'fixed');
}

function addListing(prose: Prose, listing: Element): void {
  let first = listing as Node;
  const texts: string[] = [];
  const pending = [first];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node instanceof LightText && texts.length === 0) first = node;
    if (node instanceof LightText) texts.push(node.data);
    else if ((node as Element).localName === 'br') texts.push('\n');
    if (node.nextSibling && node !== listing) pending.push(node.nextSibling);
    if (node.firstChild) pending.push(node.firstChild);
  }
  if (first instanceof LightText) prose.listings.push({ text: texts.join(''), at: first.start });
}
