// Follows quotations from sentence to sentence, and from paragraph to paragraph.
import { type JoinedParagraph, type ParagraphSentence, toParagraphs } from './paragraphs.ts';
import { findQuotations, type Quotation } from './quotes.ts';
import type { Span } from './span.ts';

interface Quotable extends ParagraphSentence {
  code?: Span[];
}

interface Scanned extends JoinedParagraph<Quotable> {
  quotations: Quotation[];
}

/** How many paragraphs on a closing mark is looked for, and how many are taken as quoted if it never comes. */
const REACH = 20;
const REACH_IF_UNCLOSED = 3;

export const FIRST_PERSON = /\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b/;

function withoutCode({ text, code = [] }: Quotable): string {
  return code.reduce(
    (masked, { start, end }) => masked.slice(0, start) + 'x'.repeat(end - start) + masked.slice(end),
    text,
  );
}

/** Of the paragraphs after an open quotation, the number that lie wholly inside it and have no marks to show it. */
function countInside(following: Scanned[]): number {
  for (const [index, { isHeading, quotations }] of following.entries()) {
    if (quotations.some(({ opened }) => !opened)) return index;
    if (isHeading || quotations.some(({ start, closed }) => start === 0 || !closed)) break;
  }
  // A text that ends soon after was cut off in mid-quotation. One that goes on has only lost a closing mark.
  const isCutOff = following.length <= REACH_IF_UNCLOSED;
  const stop = following.findIndex(
    ({ isHeading, quotations, text }) => isHeading || quotations.length > 0 || !(isCutOff || FIRST_PERSON.test(text)),
  );
  return Math.min(stop < 0 ? following.length : stop, REACH_IF_UNCLOSED);
}

function markWithin({ sentences, quotations }: Scanned): void {
  let [offset, next] = [0, 0];
  for (const sentence of sentences) {
    while ((quotations[next]?.end ?? Infinity) <= offset) next += 1;
    const quotation = quotations[next];
    if (quotation && quotation.start < offset + Number(!quotation.opened)) sentence.quoted = true;
    offset += sentence.text.length + 1;
  }
}

/** Sets `quoted` on each sentence that starts inside a quotation. */
export function markQuoted(sentences: readonly Quotable[]): void {
  const paragraphs = toParagraphs(sentences).map((paragraph) => ({
    ...paragraph,
    quotations: findQuotations(paragraph.sentences.map(withoutCode).join(' ')),
  }));
  for (const [index, paragraph] of paragraphs.entries()) {
    markWithin(paragraph);
    if (paragraph.isHeading || paragraph.quotations.at(-1)?.closed !== false) continue;
    const following = paragraphs.slice(index + 1, index + 1 + REACH);
    for (const inside of following.slice(0, countInside(following))) {
      for (const sentence of inside.sentences) sentence.quoted = true;
    }
  }
}
