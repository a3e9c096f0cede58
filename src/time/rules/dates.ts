// Days and months by name or number: "Friday 8 March", "March 2019", "last June", "2019-03-08".
import type { Named } from '../mention.ts';
import {
  DAY_PART,
  FULL_MONTH,
  MONTH,
  monthNumber,
  ORDINAL,
  readNumber,
  WEEKDAY,
  weekdayNumber,
  YEAR,
} from '../words.ts';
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

const LEAD = `(?:the (?<part>${DAY_PART}) of )?(?:(?:this |next |last )?(?<weekday>${WEEKDAY}|(?:mon|tues?|wed|thur?s?|fri|sat|sun)\\b\\.?)(?: ${DAY_PART})?,? )?`;
const OF_YEAR = `(?:(?:, ?| of | )(?<year>${YEAR})|(?: of)? (?<shift>last|this|next) year(?!'))`;
const DAY_DIGITS = '[0-3]?\\d(?:st|nd|rd|th)?';
const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function readDate(groups: Groups): RuleResult | false {
  const { month: name = '', day, lastDay, year, shift, weekday, part, pointer } = groups;
  const date: Named = { kind: 'named', month: Number(name) || monthNumber(name) };
  if (day) date.day = readNumber(day);
  if (lastDay) date.lastDay = readNumber(lastDay);
  if (year) date.year = Number(year);
  if (shift) date.yearShift = pointerShift(shift);
  if (weekday) date.weekday = weekdayNumber(weekday);
  if (pointer) date.pointer = readPointer(pointer);
  const longest = LONGEST_MONTHS[(date.month ?? 0) - 1] ?? 0;
  return (date.day ?? 1) <= longest && date.day !== 0 && { ...date, clock: dayPartCode(part) };
}

/** 03/04/2019 gives only its year, as the order of day and month is unknown. */
function readNumericDate({ first = '', second = '', year = '' }: Groups): RuleResult | false {
  if (Number(first) > 12) return readDate({ day: first, month: second, year });
  if (Number(second) > 12 || Number(first) === Number(second)) return readDate({ day: second, month: first, year });
  return { kind: 'years', value: year, from: Number(year), to: Number(year) };
}

function dateRule(pattern: string, isDate: (groups: Groups, match: Match) => boolean): Rule {
  return rule(pattern, (groups, match) => isDate(groups, match) && readDate(groups));
}

export const namedDates: RuleSet = {
  trigger: new RegExp(`\\b${MONTH}(?![a-z])`),
  rules: [
    dateRule(
      `${LEAD}(?<month>${MONTH}) (?:the )?(?<day>${ORDINAL}|\\d\\d?)(?:-(?<lastDay>${DAY_DIGITS})(?! ?[ap]\\.?m| ${MONTH}))?${OF_YEAR}?`,
      isMonthAndDay,
    ),
    dateRule(
      `${LEAD}(?:the (?=\\w+ of))?(?<day>${ORDINAL}(?= of)|${DAY_DIGITS})(?:(?: ?- ?| to | and )(?<lastDay>${DAY_DIGITS}))?(?: of)? (?<month>${MONTH})${OF_YEAR}?`,
      isDayAndMonth,
    ),
    dateRule(`(?<month>${MONTH})${OF_YEAR}`, isMonthOfYear),
    dateRule(`(?<pointer>${POINTER}) (?<month>${FULL_MONTH})(?! \\d)`, isPointedMonth),
    dateRule(`(?<month>${FULL_MONTH})`, isMonth),
    dateRule(`(?<month>${MONTH})`, isShortMonth),
  ],
};

export const numericDates: RuleSet = {
  trigger: /\d[-/.]\d\d?[-/.]\d/,
  rules: [
    rule(
      `(?<year>${YEAR})[-/](?<month>\\d\\d)[-/](?<day>\\d\\d)(?:t(?<time>[0-2]\\d:[0-5]\\d)(?::\\d\\d)?z?)?`,
      (groups) => {
        const date = readDate(groups);
        return date && { ...date, clock: groups.time };
      },
    ),
    rule(`(?<first>[0-3]?\\d)[-/.](?<second>[0-3]?\\d)[-/.](?<year>${YEAR})`, readNumericDate),
  ],
};
