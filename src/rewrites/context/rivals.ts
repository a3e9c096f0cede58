// Signs that a text was not all written on its page's date. Each gives a rival date to count from.
import {
  addDays,
  type Day,
  daysBetween,
  firstDay,
  formatDate,
  lastDay,
  type PartialDate,
  weekdayOf,
} from '../../calendar/index.ts';
import type { PageDates } from '../../page/types.ts';
import { hasOwnYear, isBare, type Mention } from '../../time/mention.ts';
import { yearOf } from '../../time/periods.ts';
import { findVerbs } from '../../time/verbs.ts';
import { countWords, endsWith, fold } from '../../time/words.ts';
import { findSpots, placeAlone, type Rival, type Spot } from '../spot.ts';
import type { Genre } from './genre.ts';

/** Sites touch old reports without changing a word, so an update that readers aren't shown counts only while news is live. */
const LIVE_DAYS = 3;
const followsEditNote = endsWith(
  '(?:published|posted):|(?:^|[[(] ?|(?:last|was|been|note:) )(?:updated?|edit(?:ed)?|recorded|(?:originally|first) (?:published|appeared|posted|ran))[:,]?(?: \\(| on| in| at [^ ]+(?: [ap]\\.?m\\.?)?)?',
);
const YEAR_OF_GUIDE = /\b(?:best|top|guide|review)\b.*(?:\b(?:in|for|of) |[[(])(20\d\d)\b/;
const MOST_YEARS_KEPT = 10;
/** A post's line that is only a date and a time. */
const STAMP_TIME = /^,? (?:at |- )?\d\d?:\d\d(?: ?[ap]\.?m\.?)?$/;
const DATELINE_END = /^ \([\w ]+\) ?[-—]/;
const followsPlainLink = endsWith('on|in');
const GLOSS = /^(?:,| \(| is| -) ?$/;

export function updateRival({ modified, updateShown }: PageDates, anchor: PartialDate, genre: Genre): Rival[] {
  const days = modified ? daysBetween(lastDay(anchor), firstDay(modified.date)) : 0;
  if (!modified || days < 1 || (days > LIVE_DAYS && !updateShown && genre === 'dated')) return [];
  return [{ anchor: modified.date, why: `The page was updated on ${formatDate(modified.date)}.` }];
}

/** A guide is often brought up to date under its first date: "The best routers in 2021", dated 2019. */
export function titleRival(first: { text: string } | undefined, anchor: PartialDate): Rival[] {
  const title = fold(first?.text ?? '');
  const year = YEAR_OF_GUIDE.exec(title)?.[1];
  if (!year || year <= anchor || Number(year) > yearOf(firstDay(anchor)) + MOST_YEARS_KEPT) return [];
  return findVerbs(title).length > 0 ? [] : [{ anchor: year, why: `The page’s title is about ${year}.` }];
}

/** A date that lies on the wrong side of the day of writing for its verb: "opened in 2020", written in 2019. */
export function defiesTense({ mention, clause, period, before }: Spot, anchor: PartialDate): boolean {
  // The verb group of "will open" ends at "will".
  const nearWords = clause.fronted ? 4 : 1 + Number(clause.verb === 'will');
  if (!period || mention.loose || !followsPlainLink(before) || countWords(clause.gap) > nearWords) return false;
  if (mention.tense === 'future') return period.last < firstDay(anchor);
  // A lone participle has no tense: "a vote held on 8 March will decide it".
  const hasTense =
    clause.fronted || /^(?:was|were) /.test(clause.verb) || /^(?:said|died|announced|won)$/.test(clause.verb);
  return mention.tense === 'past' && mention.direction === 'back' && hasTense && period.first > lastDay(anchor);
}

/** "Friday 8 March" fits one year in six or so. */
function yearForWeekday({ mention, period }: Spot, anchor: Day): PartialDate | null {
  const { reference } = mention;
  if (reference.kind !== 'named' || !reference.weekday || !reference.day || hasOwnYear(reference) || !period)
    return null;
  const isNear = Math.abs(daysBetween(anchor, period.first)) < 200;
  if (isNear && weekdayOf(period.first) === reference.weekday) return null;
  const years = [0, -1, 1, -2, -3, -4, -5, -6].map((step) => `${yearOf(anchor) + step}${period.first.slice(4)}`);
  return years.find((day) => weekdayOf(day) === reference.weekday) ?? null;
}

/** "Today (Tuesday)" and "yesterday, 5 March" say what day it is. */
function dayByGloss({ mention, folded, end }: Spot, next: Spot | undefined, anchor: Day): Day | null {
  const { reference } = mention;
  const isDayWord =
    reference.kind === 'shift' && reference.unit === 'day' && reference.from === 'now' && !reference.counted;
  if (!isDayWord || next?.period?.grain !== 'day' || next.mention.reference.kind === 'shift') return null;
  if (!GLOSS.test(folded.slice(end, next.start))) return null;
  const weekAround = addDays(anchor, reference.count - 3);
  const given = placeAlone(
    { ...next.mention, direction: next.mention.reference.kind === 'weekday' ? 'forward' : 'nearest' },
    weekAround,
  );
  return given && addDays(given.first, -reference.count);
}

/** Nobody writes "said on Thursday" of six days ago, or "will vote on Tuesday" of six days on: the date is a day out. */
function dayByWeekday({ mention, period, clause }: Spot, anchor: Day): Day | null {
  if (mention.reference.kind !== 'weekday' || !isBare(mention.reference) || period?.grain !== 'day') return null;
  const isReport = /^(?:said|told|announced)$/.test(clause.verb) && countWords(clause.gap) <= 2;
  return isReport && daysBetween(period.first, anchor) === 6 ? addDays(anchor, 1) : null;
}

function dayShown(spot: Spot, next: Spot | undefined, anchor: PartialDate): PartialDate | null {
  const { mention, period, before, after } = spot;
  if (mention.reference.kind === 'named' || mention.reference.kind === 'years') {
    const isStamp = before === '' && STAMP_TIME.test(after) && period !== null && period.first > lastDay(anchor);
    const isLabel = isStamp || followsEditNote(before) || DATELINE_END.test(after);
    const labelled = isLabel ? placeAlone({ ...mention, direction: 'nearest' }, anchor) : null;
    if (labelled)
      return labelled.grain === 'day' || labelled.last < anchor || labelled.first > anchor ? labelled.first : null;
    const isLater =
      period &&
      mention.asOf &&
      hasOwnYear(mention.reference) &&
      period.first > lastDay(anchor) &&
      mention.tense === 'past';
    if (period && (isLater || defiesTense(spot, anchor))) return period.first;
  }
  return anchor.length < 10
    ? null
    : (yearForWeekday(spot, anchor) ?? dayByGloss(spot, next, anchor) ?? dayByWeekday(spot, anchor));
}

export function rivalsIn(text: string, mentions: readonly Mention[], anchor: PartialDate): Rival[] {
  if (mentions.every(({ reference }) => reference.kind === 'fixed')) return [];
  const spots = findSpots(text, mentions, anchor);
  return spots.flatMap((spot, index) => {
    const shown = dayShown(spot, spots[index + 1], anchor);
    const why = `The page’s date doesn’t fit “${text.slice(spot.start, spot.end)}” in its text.`;
    return shown && !shown.startsWith(anchor) ? [{ anchor: shown, why }] : [];
  });
}
