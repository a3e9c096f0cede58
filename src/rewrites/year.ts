// Gives a year to a month or day that has none: "in November" becomes "in November 2018".
import { daysBetween, firstDay, type PartialDate } from '../calendar/index.ts';
import { MONTH } from '../calendar/names.ts';
import { hasOwnYear, type Mention, surroundings } from '../time/mention.ts';
import { type Period, yearOf } from '../time/periods.ts';
import { endsWith, YEAR } from '../time/words.ts';
import type { Rewrite } from './types.ts';

/** The further off a month is, the likelier it is to belong to some other year's story. */
const MAX_DAYS_OFF = 240;
const ANY_YEAR = new RegExp(`\\b${YEAR}\\b`, 'g');
/** The year belongs after the whole of "May and June" or "May 3, 4 and 5". */
const SHARES_YEAR = new RegExp(`^[-/']|^,? (?:(?:and|or|to|through) )?(?:\\d|${MONTH}(?![a-z]))|^ of `);
const followsPreposition = endsWith('in|on|by|since|until|till|through|before|for');

/** In a story about another year, a bare month belongs to that year. */
function namesYear({ reference }: Mention): boolean {
  if (reference.kind === 'shift') return reference.unit === 'year';
  return hasOwnYear(reference) || (reference.kind === 'named' && reference.yearShift !== undefined);
}

/** Only an event told in the past, or a deadline, is sure to mean one year and not every year. */
function isOneOccasion({ tense, direction, loose, ends }: Mention, before: string): boolean {
  if (ends || (tense === 'perfect' && before.endsWith('since '))) return true;
  return tense === 'past' && direction === 'back' && !loose;
}

interface Story {
  mentions: readonly Mention[];
  /** The text that leads up to the sentence. */
  earlier: string;
  anchor: PartialDate;
}

export function addYear(
  text: string,
  folded: string,
  mention: Mention,
  period: Period,
  { mentions, earlier, anchor }: Story,
): Rewrite | null {
  const { start, end } = mention.core;
  const { before, after } = surroundings(folded, mention);
  const year = String(yearOf(period.first));
  const isInStory = mentions.some(namesYear) || earlier.match(ANY_YEAR)?.some((other) => other !== year);
  const standsAlone = followsPreposition(before) && !SHARES_YEAR.test(after);
  // The full stop of "Nov." may also end the sentence.
  if (isInStory || !standsAlone || !isOneOccasion(mention, before) || folded[end - 1] === '.') return null;
  if (Math.abs(daysBetween(firstDay(anchor), period.first)) > MAX_DAYS_OFF) return null;
  const words = text.slice(start, end);
  const isMonthFirst = /\d(?:st|nd|rd|th)?$/i.test(words);
  const closingComma = isMonthFirst && /^ [a-z]/.test(after) ? ',' : '';
  return { start, end, replacement: `${words}${isMonthFirst ? ',' : ''} ${year}${closingComma}` };
}
