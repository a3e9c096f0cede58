// Sorts a sentence's relative dates into rewrites, which are safe unread, and suggestions, which need a person.
import { overlap, type Span } from '../text/span.ts';
import { hasOwnYear, isBare, type Mention, pointsFromNow } from '../time/mention.ts';
import { yearOf } from '../time/periods.ts';
import { type Neighbours, proposeDate } from './calendar-date.ts';
import { doubtMeaning } from './doubts/meaning.ts';
import { isNoDate } from './doubts/no-date.ts';
import { findSpots, type Proposal, type Setting, type Spot, UNDATED } from './spot.ts';
import type { Edits } from './types.ts';
import { proposeVague } from './vague.ts';
import { describe, holidayIn } from './wording/dates.ts';
import { proposePresent } from './wording/present.ts';

/** Where a sentence's words are not the writer's own to change. */
export interface Bounds {
  isQuoted(offset: number): boolean;
  code: readonly Span[];
}

/** A date is compared with this many on each side, which keeps the work linear in a sentence of any length. */
export const NEIGHBOURS = 8;
/** The stop of "9 a.m. Monday" or "the U.S. Friday" ends no sentence. */
const OPENS_SENTENCE =
  /(?:^[^\p{L}\p{N}]*|(?:[!?:]|\p{L}{7}\.|\.\.|^[^\p{Ll}]+(?:, [\w. ]+)?(?: \(\w+\))? ?[-—–]) ?)$/u;
const GLOSS = /^(?:,| \(| \[| -|:| is|,? on| the)? ?$/;
/** Of the phrases that only probably count from now, these usually do. */
const LOOKS_FROM_NOW =
  /^(?:the )?(?:current|coming) |^(?:the )?(?:end|rest|start|beginning) of the (?:week|month|year)$|^(?:earlier|later) in the /;

/** In "today, 6 March" and "this year (2019)" the writer has already given the date. */
function isGlossed({ folded, end }: Spot, next: Spot | undefined): boolean {
  if (/^ \[[^\]]*\d{4}\]/.test(folded.slice(end))) return true;
  const isDate = next && (hasOwnYear(next.mention.reference) || next.mention.reference.kind === 'named');
  return Boolean(isDate) && GLOSS.test(folded.slice(end, next?.start));
}

function isRelative(spot: Spot, { anchor }: Setting, dated: readonly Spot[]): boolean {
  const { reference, unanchored } = spot.mention;
  if (unanchored || hasOwnYear(reference)) return false;
  if (pointsFromNow(reference)) return true;
  if (reference.kind === 'shift')
    return reference.from === 'probably-now' && LOOKS_FROM_NOW.test(spot.modifier + spot.words);
  if (reference.kind === 'weekday') return true;
  // A month needs a year only if the sentence gives none, and a holiday or season is more often a habit than a date.
  const { period } = spot;
  const isYearGiven = dated.some(
    (other) => period && other.period && yearOf(other.period.first) === yearOf(period.first),
  );
  const isMonth = reference.kind === 'named' && reference.month !== undefined && !holidayIn(spot);
  return isMonth && isBare(reference) && anchor !== null && !isYearGiven;
}

function matchCase(text: string, start: number, words: string): string {
  if (!/[a-z]/.test(text)) return words.toUpperCase();
  // A weekday has a capital wherever it stands.
  const opens = OPENS_SENTENCE.test(text.slice(Math.max(0, start - 40), start));
  const hasCapital = /\p{Lu}/u.test(text.charAt(start)) || (start === 0 && /^\d/.test(text));
  return opens && hasCapital ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

/** Someone's words stay as they are, and an editor may add the date in square brackets. */
function annotate(spot: Spot, { anchor, dateStyle }: Setting): Proposal | null {
  const { text, start, end, period, mention, after } = spot;
  if (!period || after.startsWith("'s") || (mention.reference.kind === 'named' && isBare(mention.reference)))
    return null;
  if (anchor && doubtMeaning(spot, period, anchor, [])) return null;
  const options = [`${text.slice(start, end)} [${describe(spot, period, dateStyle)}]`];
  return { start, end, options, why: 'These are someone’s words, so only a note in brackets may be added.' };
}

/** The stretch around a spot that holds none of the spans, and no quoted word. */
function roomAround(spot: Spot, spans: readonly Span[], { isQuoted }: Bounds): Span {
  let start = Math.max(spot.start - spot.before.length, ...spans.map(({ end }) => (end <= spot.start ? end : 0)));
  let end = Math.min(
    spot.end + spot.after.length,
    ...spans.map((span) => (span.start >= spot.end ? span.start : Infinity)),
  );
  for (let at = spot.start - 1; at >= start; at -= 1) if (isQuoted(at)) start = at + 1;
  for (let at = spot.end; at < end; at += 1) if (isQuoted(at)) end = at;
  return { start, end };
}

function propose(
  spot: Spot,
  setting: Setting,
  neighbours: Neighbours,
  bounds: Bounds,
  taken: readonly Span[],
): Proposal | null {
  const isFixed = spot.mention.reference.kind === 'fixed';
  if (isNoDate(spot, setting.isHeading) || (!isFixed && !isRelative(spot, setting, neighbours.dated))) return null;
  if (bounds.isQuoted(spot.start)) return isFixed ? null : annotate(spot, setting);
  const dates = neighbours.all.filter(({ mention }) => mention.reference.kind !== 'fixed');
  const room = roomAround(spot, [...taken, ...dates], bounds);
  if (!isFixed) return proposeDate(spot, setting, neighbours, room);
  return proposePresent(spot, setting, neighbours.all, room) ?? proposeVague(spot, setting);
}

export function editSentence(text: string, mentions: readonly Mention[], setting: Setting, bounds: Bounds): Edits {
  const edits: Edits = { rewrites: [], suggestions: [] };
  const spots = findSpots(text, mentions, setting.anchor);
  const dated = new Set(spots.filter(({ mention }) => hasOwnYear(mention.reference)));
  let done = 0;
  for (const [index, spot] of spots.entries()) {
    const taken = [{ start: 0, end: done }, ...bounds.code];
    if (taken.some((span) => overlap(span, spot)) || isGlossed(spot, spots[index + 1])) continue;
    const all = spots.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS).filter((other) => other !== spot);
    const proposal = propose(spot, setting, { all, dated: all.filter((other) => dated.has(other)) }, bounds, taken);
    if (!proposal || proposal.start < done) continue;
    const { start, end, why } = proposal;
    const options = [...new Set(proposal.options)].map((words) => matchCase(text, start, words));
    const [replacement] = options;
    done = end;
    if (why === null && replacement !== undefined) {
      edits.rewrites.push({ start, end, replacement });
      dated.add(spot);
    } else {
      edits.suggestions.push({ start, end, options, why: why ?? UNDATED });
    }
  }
  return edits;
}
