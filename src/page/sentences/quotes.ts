import type { Span } from '../../text/span.ts';

// A straight or single mark opens at the start of a word and closes at the end of one. That leaves out apostrophes,
// and the exceptions leave out '90s, rock 'n' roll and a plural possessive.
const MARK =
  /(?<open>[“«]|``|(?<![^\s([—–:])"(?=\S))|(?<close>[”»"]|'')|(?<openSingle>(?<![^\s([—–:])['‘](?!\d|n['’]|tis\b|em\b)(?=\S))|(?<=[^\ss])['’](?![\p{L}\p{N}])/gu;

/** For the sentences of a paragraph, taken in order: does each start inside a quotation opened before it? */
export function trackQuotes(text: string): (sentence: Span) => boolean {
  let double = false;
  let single = false;
  return ({ start, end }) => {
    const inside = double || single;
    for (const { groups } of text.slice(start, end).matchAll(MARK)) {
      if (groups?.open) double = true;
      else if (groups?.close) double = false;
      else single = !double && groups?.openSingle !== undefined;
    }
    return inside;
  };
}
