import type { Exportable } from './findings.ts';
import { comparable, endsOf, runsOf, type Shown } from './fragment.ts';

const CONTEXT_WORDS = 3;

/** The page's address, safe to put in Markdown, or null if it isn't one that a link should open. */
export function pageLink(url: string | null): string | null {
  if (!url || !URL.canParse(url)) return null;
  const address = new URL(url);
  if (!['http:', 'https:', 'file:'].includes(address.protocol)) return null;
  address.username = '';
  address.password = '';
  return address.href.replace(/(#.*?):~:.*/, '$1').replace(/[()\\`{}| ]/g, percent);
}

/** For any of the report's sentences, a link that opens its page and marks it. */
export function createLinker({ url, sentences }: Exportable): (sentence: Shown) => string | null {
  const page = pageLink(url);
  if (!page) return () => null;
  const places = new Map<Shown, { offset: number; previous?: Shown }>();
  let whole = '';
  for (const [index, sentence] of sentences.entries()) {
    places.set(sentence, { offset: whole.length, previous: sentences[index - 1] });
    whole += `${comparable(sentence.text)} `;
  }

  return (sentence) => {
    const { offset = 0, previous } = places.get(sentence) ?? {};
    const { opening, closing, isFirst } = endsOf(
      sentence,
      (words) => whole.lastIndexOf(words, offset - 1) >= 0 && offset > 0,
    );
    const range = [opening, closing].filter(Boolean).map(encode).join(',');
    const context = !isFirst && previous && runsOf(previous).at(-1)?.slice(-CONTEXT_WORDS).join(' ');
    // A repeat is told apart by the words before it. An advert may stand between, so its twin is the second choice.
    const directives = context ? `text=${encode(context)}-,${range}&text=${range}` : `text=${range}`;
    return `${page}${page.includes('#') ? '' : '#'}:~:${directives}`;
  };
}

function encode(text: string): string {
  // A lone surrogate can't be encoded. A dash is part of the fragment's own syntax.
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(/[-()'*!~]/g, percent);
}

function percent(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
