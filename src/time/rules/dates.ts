// Days and months by name or number: "Friday 8 March", "March 2019", "last June", "2019-03-08".
// The shapes are the calendar's. A sentence adds weekdays, runs of days, days in words, and years left out.
import {
  DAY_DIGITS,
  dayThenMonth,
  JOINED_SHAPES,
  monthThenDay,
  NAMED_MONTH,
  readParts,
  readYear,
} from '../../calendar/grammar.ts';
import { FULL_MONTH, MONTH, monthNumber, WEEKDAY, weekdayNumber } from '../../calendar/names.ts';
import type { Named } from '../mention.ts';
import { yearOf } from '../periods.ts';
import { DAY_PART, ORDINAL, readNumber, YEAR } from '../words.ts';
import { isDayAndMonth, isMonth, isMonthAndDay, isMonthOfYear, isPointedMonth, isShortMonth } from './month-words.ts';
import {
  dayPartCode,
  type Groups,
  type Match,
  POINTER,
  pointerShift,
  type Rule,
  type RuleResult,
  type RuleSet,
  readPointer,
  rule,
} from './rule.ts';

const LEAD = `(?:the (?<part>${DAY_PART}) of )?(?:(?:this |next |last )?(?<weekday>${WEEKDAY})(?: ${DAY_PART})?,? )?`;
const OF_YEAR = `(?:(?:, ?| of | )(?<year>${YEAR}|(?<= )'\\d\\d(?!'))|(?: of)? (?<shift>last|this|next) year(?!'))`;
const ISO_TIME = '(?:t(?<time>[0-2]\\d:[0-5]\\d)(?::\\d\\d)?z?)?';

/** The later days of a run or list: "[22]–23", "[Friday 19], Saturday 20 and Sunday 21". */
const MORE_DAYS = `(?:(?:, (?:${WEEKDAY} )?${DAY_DIGITS}){0,6}(?: ?- ?| to | through | until |,? (?:and|&|or) )(?:${WEEKDAY},? )?(?:the )?(?<lastDay>${DAY_DIGITS}))`;
/** After "June 22 and", a number may be anything. It is a day only if the phrase then ends. */
const ENDS_PHRASE = `(?=[.,;:)]|$| (?:at|in|from|on|and|for|with|when|to|of|${YEAR}|(?:last|this|next) year)\\b)`;
/** In "rose on June 5 to 20" it is an amount. */
const NOT_A_CHANGE = `(?!(?<=\\bon ${MONTH} \\d+) to \\d+\\b)`;
const DAYS_AFTER_MONTH = `(?<day>${ORDINAL}|\\d\\d?)(?:${NOT_A_CHANGE}${MORE_DAYS}(?:(?<=\\d-\\w+)|${ENDS_PHRASE})(?! ?[ap]\\.?m\\b|(?: of)? ${MONTH}(?![a-z])))?`;
const DAYS_BEFORE_MONTH = `(?:the (?=[\\w-]+ of))?(?<day>${ORDINAL}(?= of)|${DAY_DIGITS})${MORE_DAYS}?`;

const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function readDate(groups: Groups): RuleResult | false {
  const { month = '', day, lastDay, year, shift, weekday, part, pointer } = groups;
  const date: Named = { kind: 'named', month: monthNumber(month) };
  if (day) date.day = readNumber(day);
  if (lastDay) date.lastDay = readNumber(lastDay);
  if (year) date.year = readYear(year);
  if (shift) date.yearShift = pointerShift(shift);
  if (weekday) date.weekday = weekdayNumber(weekday);
  if (pointer) date.pointer = readPointer(pointer);
  const longest = LONGEST_MONTHS[(date.month ?? 0) - 1] ?? 0;
  return (date.day ?? 1) <= longest && date.day !== 0 && { ...date, clock: dayPartCode(part) };
}

/** 03/04/2019 gives only its year, as the order of day and month is unknown. */
function readJoinedDate(groups: Groups): RuleResult | false {
  const [date, rival] = readParts(groups)?.readings ?? [];
  // "2024.4.4" is how versions are numbered.
  const isVersion =
    groups.mark === '.' && /^\d+$/.test(groups.month ?? '') && `${groups.month}${groups.day}`.length < 4;
  if (!date || isVersion) return false;
  const year = yearOf(date);
  if (rival) return { kind: 'years', value: String(year), from: year, to: year };
  return { kind: 'named', year, month: Number(date.slice(5, 7)), day: Number(date.slice(8)), clock: groups.time };
}

/** In "30 and 1 May" the month is the last day's alone. */
function endingInMonth(groups: Groups): Groups {
  const { day = '', lastDay } = groups;
  const crossesMonths = lastDay !== undefined && readNumber(lastDay) < readNumber(day);
  return crossesMonths ? { ...groups, day: lastDay, weekday: undefined } : groups;
}

/** February's last day depends on the year, so it is left as the month, which ends on that day. */
function readEdgeOfMonth(groups: Groups): RuleResult | false {
  const month = monthNumber(groups.month ?? '');
  const last = month === 2 ? undefined : String(LONGEST_MONTHS[month - 1]);
  return readDate({ ...groups, day: groups.edge === 'first' ? '1' : last });
}

function dateRule(pattern: string, isDate: (groups: Groups, match: Match) => boolean): Rule {
  return rule(pattern, (groups, match) => isDate(groups, match) && readDate(groups));
}

export const namedDates: RuleSet = {
  trigger: new RegExp(`\\b${MONTH}(?![a-z])`),
  rules: [
    dateRule(`${LEAD}${monthThenDay(' ', DAYS_AFTER_MONTH)}${OF_YEAR}?`, isMonthAndDay),
    rule(
      `${LEAD}${dayThenMonth(' ', DAYS_BEFORE_MONTH)}${OF_YEAR}?`,
      (groups, match) => isDayAndMonth(groups, match) && readDate(endingInMonth(groups)),
    ),
    rule(`the (?<edge>first|last|final) day (?:of|in) ${NAMED_MONTH}${OF_YEAR}?`, readEdgeOfMonth),
    dateRule(`${NAMED_MONTH}${OF_YEAR}`, isMonthOfYear),
    dateRule(`(?<pointer>${POINTER}) (?<month>${FULL_MONTH})(?! \\d)`, isPointedMonth),
    dateRule(`(?<month>${FULL_MONTH})`, isMonth),
    dateRule(NAMED_MONTH, isShortMonth),
  ],
};

export const joinedDates: RuleSet = {
  trigger: /[-/.] ?\w+ ?[-/.] ?\d\d?|\d[a-z]{3,9}\d{4}|年/,
  rules: JOINED_SHAPES.map((shape) => rule(`(?:${WEEKDAY},? )?${shape}${ISO_TIME}`, readJoinedDate)),
};
