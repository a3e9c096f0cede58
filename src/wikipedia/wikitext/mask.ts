// Wikitext with its markup painted over, at the same length, so that a place in one is a place in the other.
import type { Span } from '../../text/span.ts';
import { BLOCK_TAG, COMMENT, EXTERNAL_LINK, FOOTNOTE, inlineText, TAG } from './paragraphs.ts';

/** A link, template, footnote, comment or tag that is inside no other. Nothing may be put into one. */
export interface Markup extends Span {
  source: string;
  shown: string;
}

/** Tags whose content is not wikitext, or not prose. */
const SEALED =
  /<(nowiki|pre|math|gallery|syntaxhighlight|source|timeline|score|references|chem|ce|hiero|imagemap|mapframe)\b[^<>]*(?<!\/)>.*?(?:<\/\1\s*>|$)/;
const SPACE_ENTITY = /&(?:nbsp|thinsp|ensp|emsp|#32|#160);/g;
const TOKEN = new RegExp(
  [SEALED, COMMENT, FOOTNOTE, TAG, /\{\{|\}\}|\[\[|\]\]/, EXTERNAL_LINK].map(({ source }) => source).join('|'),
  'gis',
);

function markupSpans(wikitext: string): (Span & { isUnclosed?: true })[] {
  const spans: Span[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of wikitext.matchAll(TOKEN)) {
    if (depth === 0) start = index;
    if (token === '{{' || token === '[[') depth++;
    else if (token === '}}' || token === ']]') depth = Math.max(0, depth - 1);
    if (depth === 0) spans.push({ start, end: index + token.length });
  }
  return depth > 0 ? [...spans, { start, end: wikitext.length, isUnclosed: true }] : spans;
}

/** In the mask, each piece of markup is what it shows, padded on the left. A bar parts paragraphs. */
export function maskMarkup(wikitext: string): { mask: string; markup: Markup[] } {
  const markup: Markup[] = [];
  let mask = '';
  for (const { start, end, isUnclosed } of markupSpans(wikitext)) {
    const source = wikitext.slice(start, end);
    const isBlock = source.search(BLOCK_TAG) === 0 || (!/^<nowiki/i.test(source) && source.search(SEALED) === 0);
    // After a bracket that is never closed, no place is certain.
    const shown = isBlock || isUnclosed ? '|' : inlineText(source).replace(/[|=]/g, ' ').trim();
    mask += wikitext.slice(mask.length, start) + shown.padStart(source.length).slice(-source.length);
    markup.push({ start, end, source, shown });
  }
  mask += wikitext.slice(mask.length);
  return { mask: mask.replace(SPACE_ENTITY, (entity) => ' '.repeat(entity.length)), markup };
}
