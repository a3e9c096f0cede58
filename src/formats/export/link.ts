// Text fragments: https://wicg.github.io/scroll-to-text-fragment/
const LONGEST_OPENING = 10;
const SHORTEST_OPENING = 4;
const LONGEST_CLOSING = 3;
/** A footnote mark, which the page shows and the sentence lacks, usually follows one of these. */
const CLAUSE_END = /[,;:)”"]$/;

/** The page's address, safe to put in Markdown, or null if it isn't one that a link should open. */
export function pageLink(url: string | null): string | null {
  if (!url || !URL.canParse(url)) return null;
  const address = new URL(url);
  if (!['http:', 'https:', 'file:'].includes(address.protocol)) return null;
  address.username = '';
  address.password = '';
  return address.href.replace(/(#.*?):~:.*/, '$1').replace(/[()\\`{}| ]/g, percent);
}

/** From a `pageLink`, a link that marks a sentence. It names the two ends, so footnote marks between do no harm. */
export function sentenceLink(page: string | null, sentence: string): string | null {
  if (!page) return null;
  const words = sentence.replace(/[.!?]$/, '').split(' ');
  const clauseEnd = words.findIndex((word, index) => index >= SHORTEST_OPENING - 1 && CLAUSE_END.test(word));
  const opening = words.splice(0, Math.min(clauseEnd + 1 || LONGEST_OPENING, LONGEST_OPENING));
  const closing = words.slice(-LONGEST_CLOSING);
  closing.splice(0, closing.slice(0, -1).findLastIndex((word) => CLAUSE_END.test(word)) + 1);
  const ends = [opening, closing].filter((end) => end.length > 0).map((end) => encode(end.join(' ')));
  return `${page}${page.includes('#') ? '' : '#'}:~:text=${ends.join(',')}`;
}

function encode(text: string): string {
  // A lone surrogate can't be encoded. A dash is part of the fragment's own syntax.
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(/[-()'*!~]/g, percent);
}

function percent(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
