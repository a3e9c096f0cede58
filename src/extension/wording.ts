// Words that the card on the page shares with the extension's own pages.

import { type DateStyle, formatDate } from '../calendar/index.ts';
import { isHighlighted, listsOf } from '../engine/findings.ts';
import type { SentenceReport } from '../expiry/types.ts';
import type { TabState } from './state.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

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

const UNCHECKED: Partial<Record<TabState['status'], string>> = {
  'no-text': 'There is no article text on this page.',
  'unsupported-language': 'Best Before reads English only.',
  pdf: 'A PDF can’t be read here. Copy its text and check it as a draft.',
  data: 'This is a data file, not a page of prose.',
  media: 'This is a picture or a recording, not a page of prose.',
};

/** The outcome of a finished check, in one line. */
export function summarise(state: TabState): string {
  if (state.error) return state.error;
  const unchecked = UNCHECKED[state.status];
  if (unchecked) return unchecked;
  const count = state.findings.filter(isHighlighted).length;
  if (count > 0) return `${count} ${count === 1 ? 'sentence is' : 'sentences are'} probably out of date.`;
  if (state.page?.unread) return 'Part of this page was not read.';
  if (!state.page?.dates.written) return 'No date was found for this page.';
  const open = state.findings.filter(({ dismissed }) => !dismissed);
  const undated = open.filter(({ verdict }) => verdict === 'undated').length;
  if (undated > 0) return `${undated} ${undated === 1 ? 'claim is' : 'claims are'} of unknown age.`;
  const dated = open.filter((finding) => listsOf(finding).some(({ id }) => id === 'update')).length;
  if (dated > 0) return `${dated} ${dated === 1 ? 'sentence has' : 'sentences have'} details to update.`;
  return `Nothing ${open.length < state.findings.length ? 'else ' : ''}looks out of date.`;
}

export const OPTION_UNSAVED = {
  private: 'Options can’t be changed from a private window, as nothing is stored from one.',
  failed: 'That could not be stored. The extension’s storage may be full.',
};
