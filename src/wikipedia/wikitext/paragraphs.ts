// The words that wikitext shows, without its markup.
import { decodeHTMLStrict } from '#entities';
import { renderTemplate } from './templates.ts';

export const COMMENT = /<!--.*?(?:-->|$)/gs;
// Stopping at the next opening tag keeps an unclosed one from being searched to the end of the page.
const NOWIKI = /<nowiki>((?:(?!<nowiki>).)*?)<\/nowiki>/gis;
export const FOOTNOTE = /<ref\b[^<>]*(?<!\/)>(?:(?!<ref[\s>]).)*?<\/ref\s*>/gis;
export const BLOCK_TAG = /<\/?(?:p|div|blockquote|li|dd|dt|t[dh]|caption|gallery|poem|center|h\d)\b[^<>]*>/gi;
export const TAG = /<\/?[a-z][^<>]*>/gi;
/** A hatnote or a banner, which is no part of the paragraph under it. */
const TEMPLATE_LINE = /^\{\{.*\}\} ?$/gm;
const BRACKETS = /(\{\{|\}\}|\[\[|\]\]|\|)/;
export const EXTERNAL_LINK = /\[(?:https?:)?\/\/[^\s[\]]+(?: ([^[\]\n]*))?\]/g;
/** Headings, list items and table rows stand alone. Other lines run on until a blank one. */
export const OWN_BLOCK = /^[*#:;=!]|\||^-{4}/;
/** The depth at which MediaWiki itself gives up on templates. */
const DEEPEST = 100;

interface Bracket {
  opener: string;
  parts: string[];
}

function withoutTags(wikitext: string): string {
  return wikitext
    .replace(COMMENT, '')
    .replace(NOWIKI, (_, text: string) => text.replace(/[<>[\]{}|']/g, (mark) => `&#${mark.charCodeAt(0)};`))
    .replace(FOOTNOTE, '')
    .replace(/<br\b[^<>]*>/gi, ' ')
    .replace(BLOCK_TAG, '\n\n')
    .replace(TAG, '');
}

function withoutStyles(text: string): string {
  return text.replace(EXTERNAL_LINK, '$1').replace(/''+|__[A-Z]+__/g, '');
}

/** What a piece of wikitext shows within its own sentence, so without any caption or box. */
export function inlineText(wikitext: string): string {
  const [body = ''] = resolveBrackets(withoutTags(wikitext));
  return decodeHTMLStrict(withoutStyles(body)).replace(/\s+/g, ' ');
}

export function plainParagraphs(wikitext: string): string[] {
  return withoutStyles(resolveBrackets(withoutTags(wikitext).replace(TEMPLATE_LINE, '\n$&\n')).join('\n\n'))
    .split('\n')
    .map((line) => (OWN_BLOCK.test(line) ? `|${line.replace(/^[*#:;=!]+/, '')}|` : line.trim() || '|'))
    .join(' ')
    .split(/\||!!/)
    .map((paragraph) => decodeHTMLStrict(paragraph).trim())
    .filter(Boolean);
}

/** Replaces links and templates with their text, innermost first. Captions and boxes follow the body. */
function resolveBrackets(text: string): string[] {
  const asides: string[] = [];
  const aside = (shown: string): void => void asides.push(shown);
  const outer: Bracket[] = [];
  let open: Bracket = { opener: '', parts: [''] };
  for (const piece of text.split(BRACKETS)) {
    let shown = piece;
    if ((piece === '{{' || piece === '[[') && outer.length < DEEPEST) {
      outer.push(open);
      open = { opener: piece, parts: [''] };
      continue;
    }
    if (piece === '|') {
      open.parts.push('');
      continue;
    }
    if ((piece === '}}' && open.opener === '{{') || (piece === ']]' && open.opener === '[[')) {
      shown = (piece === '}}' ? renderTemplate : renderLink)(open.parts, aside);
      open = outer.pop() ?? open;
    }
    open.parts[open.parts.length - 1] += shown;
  }
  // Brackets that were never closed show as they stand.
  const body = [...outer, open].map(({ opener, parts }) => opener + parts.join('|')).join('');
  return [body, ...asides];
}

function renderLink([target = '', ...labels]: string[], aside: (text: string) => void): string {
  if (/^\s*category:/i.test(target)) return '';
  if (!/^\s*(?:file|image):/i.test(target)) return labels.at(-1) || target;
  // The caption may come anywhere among the options.
  for (const label of labels) aside(label);
  return '';
}
