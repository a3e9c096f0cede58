// Words that are only one piece of a date, and can't be replaced without the rest.
import { DAY_DIGITS } from '../../calendar/grammar.ts';
import { MONTH, WEEKDAY } from '../../calendar/names.ts';
import { DAY_PART, endsWith, SEASON } from '../../time/words.ts';
import type { Spot } from '../spot.ts';

const DAY_OR_MONTH = `(?:${WEEKDAY}|${MONTH}|today|tomorrow|tonight|yesterday|(?:last|this) ${DAY_PART})`;
const JOINER = '(?:,? (?:and|or|to|through|thru|till|until|into|&)|,| ?[-/])';
const FILLER = '(?:(?:on|in|early|late|mid|the|last|this|next|again|then) )*';
/** A number that counts nothing. */
const LONE_DAY = `(?:the )?${DAY_DIGITS}(?![:%]|[,.]\\d|[a-z]| (?!respectively|and|at|in|on|to)[a-z])`;

export const LARGER_DATE = 'It is part of a longer date.';

/** In each example, the words in question are in square brackets. */
const CONTINUATIONS = [
  `(?:'s)?${JOINER} ?${FILLER}${DAY_OR_MONTH}\\b`, // [Friday] and Saturday
  `(?<=\\d)${JOINER} ?${LONE_DAY}`, // [March 4] and 5
  `,? \\(?${LONE_DAY}`, // [Friday] the 19th
  ` ${WEEKDAY}`, // [last week] Thursday
  ` ${DAY_PART}\\b`, // [Wed] night
  `(?<=year) in ${MONTH}\\b`, // [next year] in May
  ',? (?:and|or|into|than) (?:early )?(?:the )?(?:next|last|this)\\b(?! (?:year|month|week))', // [this year] and next
  `,? ?\\((?:today|yesterday|tomorrow|${WEEKDAY})\\)`, // [Monday] (yesterday)
  ' (?:[ecmp][sd]?t|gmt|utc|bst|ces?t|local time)\\b', // 5 a.m. [today] EDT
  '[-/]',
  `(?<=${SEASON}) (?:(?:and|or) ${SEASON}|semester|term)\\b`, // [last fall] and winter
];
const BEGINNINGS = [
  `\\b${DAY_OR_MONTH}(?: ${DAY_DIGITS})?(?:,? \\d{4})?(?: ${DAY_PART})?(?:'s)?(?:${JOINER} ?${FILLER}| \\(?)`, // Friday and [Saturday]
  '\\b(?:this|(?:this|that) (?:time|day|point)|(?:last|this|next) (?:and|or)) ', // this time [last year]
  '\\S[-/]',
];
/** These move the date, so what the piece names by itself is no reading of the whole. */
const SHIFTS_AFTER = [
  " (?:last|next|week|fortnight)(?![a-z']| (?!and|at|in|when)[a-z])", // [Friday] last
  ' of (?:last|this|next|that|the) ', // [June] of that year
  '(?<=\\d|\\d[a-z]{2}), (?:last|this|next) year\\b', // [December 22], last year
];
const SHIFTS_BEFORE = [
  '(?:week|two weeks|three weeks|fortnight) on', // a week on [Monday]
  '(?:day|week|fortnight|month|year)s? (?:from|ago|ago from)', // a year ago [today]
  'a (?:week|fortnight|year)|(?:last|this|next) week', // a week [tomorrow]
];
const PRECEDES_SHIFT = new RegExp(SHIFTS_AFTER.join('|'), 'y');
const followsShift = endsWith(SHIFTS_BEFORE.join('|'));
const JOINS_NEXT = new RegExp(CONTINUATIONS.join('|'), 'y');
const JOINS_PREVIOUS = new RegExp(`(?:${BEGINNINGS.join('|')})$`);
const REACH = 60;

export function isShifted({ before, folded, end }: Spot): boolean {
  PRECEDES_SHIFT.lastIndex = end;
  return PRECEDES_SHIFT.test(folded) || followsShift(before);
}

export function isPartOfLargerDate({ before, folded, end }: Spot): boolean {
  JOINS_NEXT.lastIndex = end;
  return JOINS_NEXT.test(folded) || JOINS_PREVIOUS.test(before.slice(-REACH));
}
