// Days and months by name or number: "Friday 8 March", "March 2019", "last June", "2019-03-08".
import type { Named } from '../mention.ts';
import {
  anyOf,
  DAY_PART,
  DETERMINER,
  endsWith,
  FULL_MONTH,
  MONTH,
  monthNumber,
  ORDINAL,
  readNumber,
  startsWith,
  WEEKDAY,
  weekdayNumber,
  YEAR,
} from '../words.ts';
import {
  dayPartCode,
  followsDeterminer,
  type Match,
  POINTER,
  pointerShift,
  type Reading,
  type RuleSet,
  readPointer,
  rule,
} from './rule.ts';
import { isQuantity } from './years.ts';

const LEAD = `(?:the (?<part>${DAY_PART}) of )?(?:(?:this |next |last )?(?<weekday>${WEEKDAY}|(?:mon|tues?|wed|thur?s?|fri|sat|sun)\\b\\.?)(?: ${DAY_PART})?,? )?`;
const OF_YEAR = `(?:(?:, ?| of | )(?<year>${YEAR})|(?: of)? (?<shift>last|this|next) year(?!'))`;
const DAY_DIGITS = '[0-3]?\\d(?:st|nd|rd|th)?';
const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const followsTimeWord = endsWith(
  anyOf(`in since until till during through throughout early late mid by from before after between (?:end|start|beginning|middle|month|half|week|as)_of
    (?:due|scheduled|planned|set|slated)_for ${FULL_MONTH}(?:,|_to|_and|_or|_-)`),
);
const followsLink = endsWith(`${DETERMINER}|of|for|to|and|or|than|on|around|into|is|was|that|with`);
const followsFirmPreposition = endsWith('in|since|until|during|last|next|this|early|late');
const precedesEvent = startsWith(
  `(?:to|and|or|through) ${FULL_MONTH}|(?:quarter|election|meeting|report|deadline|issue)s?`,
);
const followsDayWord = endsWith('on|by|until|from|since|of|the|to|and|before|after|for');
const precedesVerb = startsWith('be|have|not|also|need|seem|well|still|never');
const precedesCause = startsWith('for|on|of');

function readDate(groups: Partial<Record<string, string>>): Reading | false {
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

/** Several months are also verbs or people's names, and need their neighbours to vouch for them. */
function isMonth(name: string, { before, after, capitalised, beforeCapital }: Match): boolean {
  if (!/^(?:may|march|april|june|august)$/.test(name)) return true;
  if (beforeCapital && !followsFirmPreposition(before)) return false;
  if (followsTimeWord(before) || before.endsWith('mid-') || precedesEvent(after)) return true;
  if (name === 'may') return capitalised && followsDeterminer(before);
  if (name === 'april' || name === 'june') return followsLink(before) || !/[a-z]/.test(before) || /^[-']/.test(after);
  return capitalised && followsLink(before) && !precedesCause(after);
}

/** 03/04/2019 gives only its year, as the order of day and month is unknown. */
function readNumericDate({ first = '', second = '', year = '' }: Partial<Record<string, string>>): Reading | false {
  if (Number(first) > 12) return readDate({ day: first, month: second, year });
  if (Number(second) > 12 || Number(first) === Number(second)) return readDate({ day: second, month: first, year });
  return { kind: 'years', value: year, from: Number(year), to: Number(year) };
}

export const namedDates: RuleSet = {
  trigger: new RegExp(`\\b${MONTH}(?![a-z])`),
  rules: [
    rule(
      `${LEAD}(?<month>${MONTH}) (?:the )?(?<day>${ORDINAL}|\\d\\d?)(?:-(?<lastDay>${DAY_DIGITS})(?! ?[ap]\\.?m| ${MONTH}))?${OF_YEAR}?`,
      (groups, match) => {
        const { month = '', day = '', year } = groups;
        const doubtful =
          !year &&
          ((isQuantity(match.after) && !followsDayWord(match.before)) ||
            (/^[a-z]/.test(day) && /^ma/.test(month) && !followsDayWord(match.before)));
        return !doubtful && readDate(groups);
      },
    ),
    rule(
      `${LEAD}(?:the (?=\\w+ of))?(?<day>${ORDINAL}(?= of)|${DAY_DIGITS})(?:(?: ?- ?| to | and )(?<lastDay>${DAY_DIGITS}))?(?: of)? (?<month>${MONTH})${OF_YEAR}?`,
      (groups, { before, after }) => {
        const couldBeVerb =
          /^(?:may|march)$/.test(groups.month ?? '') && !groups.year && !groups.weekday && /^ [a-z]/.test(after);
        const isVerb = couldBeVerb && (precedesVerb(after) || !followsDayWord(before));
        return !isVerb && readDate(groups);
      },
    ),
    rule(
      `(?<month>${MONTH})${OF_YEAR}`,
      (groups, { before }) =>
        !(groups.shift && /^ma/.test(groups.month ?? '') && /\b(?:to|will|a|the) $/.test(before.slice(-6))) &&
        readDate(groups),
    ),
    rule(`(?<pointer>${POINTER}) (?<month>${FULL_MONTH})(?! \\d)`, (groups, { before, after }) => {
      const isVerb =
        groups.pointer === 'this' &&
        /^ma/.test(groups.month ?? '') &&
        /^,? [a-z]/.test(after) &&
        !/^,? (?:and|in|at|when|with|after|the|we)\b/.test(after);
      return !isVerb && !followsDeterminer(before) && readDate(groups);
    }),
    rule(`(?<month>${FULL_MONTH})`, (groups, match) => isMonth(groups.month ?? '', match) && readDate(groups)),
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
