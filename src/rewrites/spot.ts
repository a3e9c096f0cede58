// A time expression in its place, with all that the checks and the wording ask of it.
import { type DateStyle, type PartialDate, weekdayOf } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';
import { type Mention, type Surroundings, surroundings } from '../time/mention.ts';
import { maskNames } from '../time/names.ts';
import type { Period } from '../time/periods.ts';
import { placeMentions } from '../time/resolve.ts';
import { type Clause, readClause } from '../time/tense.ts';
import { countWords, fold } from '../time/words.ts';
import type { Outlook } from './context/outlook.ts';

/** Its span holds its own words and a modifier such as "early " or "the end of ". The words around it are folded. */
export interface Spot extends Span, Surroundings {
  text: string;
  folded: string;
  mention: Mention;
  words: string;
  modifier: string;
  clause: Clause;
  period: Period | null;
}

/** What the page says about a sentence. */
export interface Setting {
  anchor: PartialDate | null;
  dateStyle: DateStyle;
  /** False if the anchor is only the day of an edit. "As of" would then assert a date that nobody checked. */
  isVouchedFor: boolean;
  isHeading: boolean;
  /** It may be a reply, written any time after the anchor. */
  mayBeReply: boolean;
  /** It may be older than the anchor. "As of" still holds, as the publisher issued the claim again then. */
  mayBeRedated(): boolean;
  outlook(): Outlook;
  /** Other days on which the sentence may have been written. */
  rivals(): readonly Rival[];
  /** The dates of the few sentences before it, in order. */
  leadUp(): readonly Dated[];
  /** Whether a word that opens a sentence keeps its capital elsewhere; null if the page doesn't show. */
  isName(word: string): boolean | null;
}

export interface Rival {
  anchor: PartialDate;
  why: string;
}

export type Dated = Pick<Spot, 'mention' | 'period'>;

/** What some words could become. It is safe only if there is one option and nothing to ask. */
export interface Proposal extends Span {
  options: string[];
  why: string | null;
}

export const UNDATED = 'The date of writing isn’t known closely enough.';
export const IN_REPLY = 'It may be in a reply, written after the page’s date.';

/** "Today [we celebrate ten years since it] opened". */
const HIDDEN_VERB = /^,? (?:i|we|they|he|she|it) (?!and |[a-z]+ly |also |all |just )[a-z]+ /;
export const MAX_SUBJECT_WORDS = 10;
const CLOCK = /\d|noon|midday|midnight/;

/** A mention's period if it counts from this date, and not from another mention. */
export function placeAlone(mention: Mention, anchor: PartialDate): Period | null {
  const direction = mention.base !== undefined && mention.tense === 'past' ? 'back' : mention.direction;
  return placeMentions([{ ...mention, base: undefined, direction }], anchor)[0] ?? null;
}

export function findSpots(text: string, mentions: readonly Mention[], anchor: PartialDate | null): Spot[] {
  const folded = fold(text);
  const masked = maskNames(text, folded);
  const periods = placeMentions(mentions, anchor);
  return mentions.map((mention, index) => {
    const { core } = mention;
    const lead = folded.slice(mention.start, core.start);
    // A clock time stays as it is: "5 p.m. Friday" becomes "5 p.m. on 8 March 2019".
    const modifier = CLOCK.test(lead) ? '' : lead;
    const span = { start: core.start - modifier.length, end: core.end };
    const words = folded.slice(core.start, core.end);
    const clause = readClause(surroundings(masked, mention));
    return {
      ...span,
      ...surroundings(folded, span),
      text,
      folded,
      mention,
      words,
      modifier,
      clause,
      period: periods[index] ?? null,
    };
  });
}

/** The verb that was found may not be the date's own: another, unknown one stands nearer, or many words come between. */
export function isFarFromVerb({ clause: { fronted, gap }, before, mention }: Spot): boolean {
  if (!fronted) return Boolean(mention.loose);
  return (
    HIDDEN_VERB.test(gap) || countWords(gap) > MAX_SUBJECT_WORDS || (countWords(before) > 2 && countWords(gap) > 1)
  );
}

/** "Friday 8 March" is of one year, if that day is a Friday. */
export function hasItsWeekday({ mention: { reference }, period }: Dated): boolean {
  return reference.kind === 'named' && period?.grain === 'day' && reference.weekday === weekdayOf(period.first);
}

/** A day, week or weekend. */
export function isShort({ grain }: Period): boolean {
  return grain === 'day' || grain === 'week' || grain === 'weekend';
}
