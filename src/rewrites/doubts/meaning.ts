// Reasons to doubt that words stand for one calendar date, all by themselves.
import { firstDay, lastDay, type PartialDate } from '../../calendar/index.ts';
import { isBare } from '../../time/mention.ts';
import type { Period } from '../../time/periods.ts';
import { contains, countWords, endsWith, startsWith } from '../../time/words.ts';
import { defiesTense } from '../context/rivals.ts';
import { chanceOfDate, EVEN, SURE } from '../sense.ts';
import { isFarFromVerb, type Spot } from '../spot.ts';
import { isPartOfLargerDate, LARGER_DATE } from './larger-date.ts';
import { callsReader } from './no-date.ts';
import { IN_SUPPOSITION, isOneOccasion } from './occasion.ts';

export const ROUGH = 'It may be a rough figure.';
/** "Ten years ago" is a round figure. */
const MAX_EXACT_COUNT = { day: 6, week: 6, month: 11, year: 9 };

const followsBound = endsWith(
  'than|over|nearly|almost|least|under|some|just|only|barely|exactly|from|to|with|versus|vs\\.?',
);
const isInexact = contains(
  'couple|decades?|century|centuries|or|to|fiscal|financial|quarter$|this past (?:week|month|year)|\\d+-\\d+',
);
const hasOwnCalendar = contains('fiscal|(?:financial|school|academic|tax) year|fy\\d*|tuition|semesters?');
const hasPartOfYear = contains('quarter|half|months');
const FOLLOWS_COMPARED_FIGURE = /\b(?:compared (?:with|to)|from|versus|against) (?:\S+ ){0,3}\S*\d\S* (?:\S+ ){0,3}$/;
const supposes = contains('if|whether|imagine|suppose|say|you|your');
/** "Yesterday's mistakes" and "tomorrow's leaders" are of no one day. */
const PRECEDES_PLURAL = /^'s (?:[a-z]+ )?[a-z]+[^s\W]s\b/;
const NEWSPAPER = /(?:\b(?:Mail|Independent|Sun|Herald|Star)|\p{Ll} The \p{Lu}\p{Ll}+) on $/u;
const IS_HABIT = /\b(?:you [a-z]+|(?:often|usually|always|sometimes|typically|used to)(?: [a-z]+){1,4}) (?:on |in )?$/;
const OPENS_ROUTINE = /^(?:(?:each|every) (?:day|night|week|month|year)|(?:some|most) (?:days|nights|weeks|years))\b/;
const isUrgent = contains('needs?|wants?');
const followsEra = endsWith('from|(?<!as )of|to|until|till|than|like|for|by');
const precedesClause = startsWith('that|when|i|we|he|she|they');

function isRough({ mention: { reference }, words, before, modifier, after }: Spot): boolean {
  if (reference.kind !== 'named' && isInexact(words)) return true;
  if (reference.kind !== 'shift' || !reference.counted) return false;
  const most = MAX_EXACT_COUNT[reference.unit as keyof typeof MAX_EXACT_COUNT] ?? 0;
  const count = Math.abs(reference.count);
  const isRound =
    count > most || (count === 1 && reference.unit !== 'day') || (count === 6 && reference.unit === 'month');
  return isRound || reference.count > 0 || followsBound(before + modifier) || /^ (?:today|now|this)\b/.test(after);
}

/** "Could sell the house tomorrow" and "your bill next month" hold whenever they are read. */
function isAnyTime(spot: Spot): boolean {
  const { mention, before, after, words, clause } = spot;
  const { tense, reference } = mention;
  const isDay = reference.kind === 'shift' && reference.unit === 'day' && reference.count >= 0;
  if (
    /^(?:yesterday|tomorrow)$/.test(words) &&
    after.startsWith("'s") &&
    (tense !== 'past' || PRECEDES_PLURAL.test(after))
  )
    return true;
  if ((isDay && isFarFromVerb(spot)) || (reference.kind !== 'named' && IN_SUPPOSITION.test(before))) return true;
  if (isBare(reference) ? IS_HABIT.test(before) : OPENS_ROUTINE.test(before)) return true;
  if (words === 'the weekend' && !/^(?:past|perfect|future|plan)$/.test(tense)) return true;
  // "The risks faced by banks today" has a participle, not a past tense.
  if (words === 'today' && (followsEra(before) || /^ (?:is|are) /.test(after) || clause.gap.startsWith(' by ')))
    return true;
  if (tense === 'past' || tense === 'perfect') return words === 'yesterday' && isUrgent(before.slice(-30));
  if (isDay && (tense === 'possible' || tense === 'unknown' || tense === 'shelved')) return true;
  return reference.kind === 'shift' && supposes(before.slice(-80) + (clause.fronted ? clause.gap : ''));
}

/** "Opens tomorrow" and "is due tonight" speak for themselves. */
function isArranged({ words, mention: { tense } }: Spot): boolean {
  return words !== 'today' && (tense === 'timetable' || tense === 'plan');
}

function isOutOfTense(spot: Spot, period: Period, anchor: PartialDate): boolean {
  // Tried as it would read once rewritten, so that no accepted rewrite can cast doubt on the page's date.
  const gap = countWords(spot.clause.gap) === 0 ? ' in ' : spot.clause.gap;
  const rewritten = { ...spot, period, before: 'in ', clause: { ...spot.clause, gap } };
  const isBesideVerb = !isFarFromVerb(spot) && countWords(spot.clause.gap) <= 2 && spot.mention.direction === 'back';
  const isBehind = period.last < firstDay(anchor) && spot.mention.tense === 'timetable' && period.grain === 'day';
  const isAhead =
    period.first > lastDay(anchor) && spot.mention.tense === 'past' && (period.grain === 'day' || isBesideVerb);
  return defiesTense(rewritten, anchor) || isBehind || isAhead;
}

/** A firm's year may start in April, and "a quarter's profit of 10%, against 16% last year" is that quarter's. */
function isOtherYear({ before, after }: Spot): boolean {
  return hasOwnCalendar(before + after) || (hasPartOfYear(before) && FOLLOWS_COMPARED_FIGURE.test(before));
}

/** Where "today" is any day, so is the "yesterday" beside it: "each says what they did yesterday and will do today". */
function isBesideAnyDay({ mention }: Spot, others: readonly Spot[]): boolean {
  return (
    mention.reference.kind === 'shift' && others.some((other) => other.words === 'today' && chanceOfDate(other) < EVEN)
  );
}

export function doubtMeaning(spot: Spot, period: Period, anchor: PartialDate, others: readonly Spot[]): string | null {
  const { mention, after, before, words, text, start } = spot;
  const { reference } = mention;
  if (isPartOfLargerDate(spot)) return LARGER_DATE;
  if (words === 'sunday' && NEWSPAPER.test(text.slice(Math.max(0, start - 20), start)))
    return 'It may be part of a name.';
  if (isRough(spot)) return ROUGH;
  if (chanceOfDate(spot) < (isArranged(spot) ? EVEN : SURE) || isAnyTime(spot) || isBesideAnyDay(spot, others))
    return 'It may not mean one particular date.';
  if (reference.kind === 'shift' && callsReader(spot)) return 'It speaks to the reader, and may be better cut.';
  if (reference.kind === 'shift' && reference.from !== 'now') return 'It may count from another date in the story.';
  if (reference.kind === 'shift' && reference.unit === 'year' && isOtherYear(spot))
    return 'It may not mean the calendar year.';
  if (reference.kind === 'named' && isBare(reference) && !isOneOccasion(spot))
    return 'It may mean every year, or another one.';
  if (/\bthe $/.test(before) && precedesClause(after)) return 'It may count from another date in the story.';
  return isOutOfTense(spot, period, anchor) ? 'The tense doesn’t fit that date.' : null;
}
