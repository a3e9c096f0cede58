// The smallest edits that stop a page's sentences depending on the day they are read.
import type { DateStyle } from '../calendar/index.ts';
import type { Claim } from '../claims/types.ts';
import type { Page, Written } from '../page/types.ts';
import { overlap } from '../text/span.ts';
import type { Timing } from '../time/mention.ts';
import { offersFor } from './offers.ts';
import { findRewrites } from './sentence.ts';
import type { Edits } from './types.ts';

export { applyRewrites } from './apply.ts';

/** The number of sentences before one that may set its story in another year. */
const LEAD_UP = 3;

/** Takes a sentence's place on the page, when it was written (before any "as of" of its own), and its claims. */
export type Rewriter = (index: number, written: Written | null, claims?: readonly Claim[]) => Edits;

export function createRewriter(
  page: Page,
  analyses: readonly ({ timing: Timing } | undefined)[],
  dateStyle: DateStyle,
): Rewriter {
  return (index, written, claims = []) => {
    const { text = '', quoted = false, code = [] } = page.sentences[index] ?? {};
    const earlier = page.sentences.slice(Math.max(0, index - LEAD_UP), index).map((before) => before.text);
    const rewrites = findRewrites(text, analyses[index]?.timing ?? { mentions: [] }, {
      anchor: written?.basis === 'exact' ? written.date : null,
      dateStyle,
      quoted,
      earlier: earlier.join(' '),
      isVouchedFor: written?.source !== 'history',
    }).filter((rewrite) => !code.some((span) => overlap(span, rewrite)));
    const offers = offersFor(text, claims);
    return { rewrites, suggestions: offers.filter((offer) => !rewrites.some((rewrite) => overlap(offer, rewrite))) };
  };
}
