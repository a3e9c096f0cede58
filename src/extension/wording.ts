// Words that the card on the page shares with the extension's own pages.

import { type DateStyle, formatDate } from '../calendar/index.ts';
import { isHighlighted } from '../engine/findings.ts';
import type { SentenceReport } from '../expiry/types.ts';
import type { TabState } from './state.ts';

/** "6 March 2019", "March 2019 or earlier" or "Unknown". */
export function describeWritten({ writtenOn, writtenBasis }: SentenceReport, style?: DateStyle): string {
  if (!writtenOn) return 'Unknown';
  return formatDate(writtenOn, style) + (writtenBasis === 'bound' ? ' or earlier' : '');
}

/** "8 March 2019" for a stated deadline. An estimate is "around March 2019", or "by March 2019" from a bound. */
export function describeExpiry({ expiresOn, hasDeadline, writtenBasis }: SentenceReport, style?: DateStyle): string {
  if (!expiresOn) return 'unknown';
  if (hasDeadline) return formatDate(expiresOn, style);
  return `${writtenBasis === 'bound' ? 'by' : 'around'} ${formatDate(expiresOn.slice(0, 7))}`;
}

/** A prediction is never shown as certain. */
export function describeConfidence(confidence: number): string {
  return `${Math.min(99, Math.round(confidence * 100))}% sure`;
}

/** The outcome of a finished check, in one line. */
export function summarise(state: TabState): string {
  if (state.error) return state.error;
  if (state.status === 'no-text') return 'There is no article text on this page.';
  if (state.status === 'unsupported-language') return 'Best Before reads English only.';
  const count = state.findings.filter(isHighlighted).length;
  if (count > 0) return `${count} ${count === 1 ? 'sentence is' : 'sentences are'} probably out of date.`;
  if (!state.page?.dates.written) return 'No date was found for this page.';
  const undated = state.findings.filter(({ verdict, dismissed }) => verdict === 'undated' && !dismissed).length;
  if (undated > 0) return `${undated} ${undated === 1 ? 'claim is' : 'claims are'} of unknown age.`;
  return 'Nothing looks out of date.';
}
