// The smallest edits that stop a sentence depending on the day it is read.
import { formatDate } from '../calendar/index.ts';
import { quotedAt } from '../text/quotes.ts';
import { hasOwnYear, isBare, type Mention, type Timing } from '../time/mention.ts';
import { placeMentions } from '../time/resolve.ts';
import type { TimeContext } from '../time/types.ts';
import { fold } from '../time/words.ts';
import { rewriteDate } from './dates.ts';
import { rewritePresent } from './present.ts';
import type { Rewrite } from './types.ts';
import { addYear } from './year.ts';

/** In "today, 6 March" and "this year (2019)" the writer has already given the date. */
function isGlossed(folded: string, mention: Mention, next: Mention | undefined): boolean {
  if (!next || !(hasOwnYear(next.reference) || next.reference.kind === 'named')) return false;
  return /^(?:,| \(| -|:| is| on| the)? ?$/.test(folded.slice(mention.end, next.start));
}

function matchCase(text: string, rewrite: Rewrite): Rewrite {
  const { start, end, replacement } = rewrite;
  const original = text.slice(start, end);
  if (!/[a-z]/.test(text)) return { start, end, replacement: replacement.toUpperCase() };
  // A weekday has a capital wherever it stands.
  const opensSentence =
    /^[A-Z]/.test(original) && /(?:^|[.!?:—–-] |^[([])$/.test(text.slice(Math.max(0, start - 3), start));
  return opensSentence
    ? { start, end, replacement: replacement.charAt(0).toUpperCase() + replacement.slice(1) }
    : rewrite;
}

/** "Tomorrow Never Dies was a hit" opens with capitals that point one way and a verb that points the other. */
function opensTitle(text: string, { start, end, reference, tense }: Mention): boolean {
  if (start > 0 || reference.kind !== 'shift' || !/^ [A-Z][a-z]/.test(text.slice(end, end + 3))) return false;
  return reference.count > 0 ? tense === 'past' : reference.count < 0 && tense === 'present';
}

export interface RewriteContext extends TimeContext {
  /** The sentence starts inside a quotation. */
  quoted: boolean;
  /** The few sentences before it, which may set its story in another year. */
  earlier?: string;
  /** False if the anchor is only the day of an edit. "As of" would then assert a date that nobody checked. */
  isVouchedFor?: boolean;
}

/** The edits are in order and never overlap. */
export function findRewrites(text: string, { mentions }: Timing, context: RewriteContext): Rewrite[] {
  const { anchor, dateStyle, quoted, earlier = '', isVouchedFor = true } = context;
  if (anchor === null || mentions.length === 0) return [];
  const folded = fold(text);
  const isQuoted = quotedAt(folded, quoted);
  const periods = placeMentions(mentions, anchor);
  let isDated = mentions.some(({ asOf }) => asOf);
  const rewrites: Rewrite[] = [];
  for (const [index, mention] of mentions.entries()) {
    const [period, next] = [periods[index], mentions[index + 1]];
    if (isQuoted(mention.start) || isGlossed(folded, mention, next) || opensTitle(text, mention)) continue;
    const room = { start: rewrites.at(-1)?.end ?? 0, end: next?.start ?? text.length };
    let rewrite: Rewrite | null = null;
    if (mention.reference.kind === 'named' && mention.reference.month && isBare(mention.reference)) {
      rewrite = period ? addYear(text, folded, mention, period, { mentions, earlier, anchor }) : null;
    } else if (mention.reference.kind !== 'fixed') {
      rewrite = period ? rewriteDate(text, folded, mention, period, dateStyle) : null;
    } else if (isVouchedFor && !isDated && mention.reference.value === 'PRESENT_REF') {
      rewrite = rewritePresent(text, folded, mention, formatDate(anchor.slice(0, 7)), room);
      isDated = rewrite !== null;
    }
    if (rewrite && rewrite.start >= room.start) rewrites.push(matchCase(text, rewrite));
  }
  return rewrites;
}
