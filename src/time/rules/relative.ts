// Dates that count from another: "yesterday", "on Friday", "next month", "the following year".

import { FULL_WEEKDAY, SHORT_WEEKDAY, weekdayNumber } from '../../calendar/names.ts';
import type { Shift, Unit } from '../mention.ts';
import { anyOf, DAY_PART, endsWith, startsWith } from '../words.ts';
import {
  dayPartCode,
  fixed,
  followsDeterminer,
  POINTER,
  pointerShift,
  type RuleSet,
  readPointer,
  rule,
} from './rule.ts';

const UNIT = '(?:(?:fiscal|financial|calendar) )?(?<unit>week|month|quarter|year|decade|century)';
const DAYS: Record<string, number> = { yesterday: -1, today: 0, tomorrow: 1 };

const followsDayWord = endsWith('on|until|till|since');
const followsFeastName = endsWith(
  'black|good|cyber|super|easter|palm|bloody|ash|shrove|maundy|patch|taco|giving|fox news',
);
const precedesTitle = startsWith('times|telegraph|mirror|herald|express|schools?|league|roast|live|football');
const followsStoryWord = endsWith(
  'following|previous|preceding|same|any|one|first|second|third|fourth|(?:on|by|until) that',
);
/** "Friday the 19th" need not be the nearest Friday. */
const PRECEDES_DAY_NUMBER = /^,? (?:the )?\d\d?(?:st|nd|rd|th)?(?:[,.](?!\d)|$| (?:and|at|to) )/;
const followsPaperName = endsWith('usa|india|russia|psychology');
const followsBoundary = endsWith(
  anyOf('(?:end|start|beginning|rest|remainder|middle|close)_of (?:later|earlier|early|late)_in'),
);
const followsSpanWord = endsWith('for|during|over|in|throughout');
const precedesQualifier = startsWith('ended|ending|of|before|after|that|when|in which|he|she|they|it|we|i');

export function shift(unit: string | undefined, count: number, from: Shift['from']): Shift {
  return { kind: 'shift', unit: unit as Unit, count, from };
}

export const dayRules: RuleSet = {
  trigger: new RegExp(`day\\b|\\b${SHORT_WEEKDAY}\\b|tomorrow|${DAY_PART}|weekend`),
  rules: [
    rule(
      `(?:the day (?<step>before|after) (?=yesterday|tomorrow))?(?<day>yesterday|today|tomorrow)(?: (?<part>${DAY_PART}))?`,
      ({ step, day = '', part }, { before, capitalised }) => {
        if (capitalised || followsPaperName(before)) return false;
        return { ...shift('day', (DAYS[day] ?? 0) * (step ? 2 : 1), 'now'), clock: dayPartCode(part) };
      },
    ),
    rule(
      'tonight|this (?<part>morning|afternoon|evening)',
      ({ part = 'night' }, { capitalised }) => !capitalised && { ...shift('day', 0, 'now'), clock: dayPartCode(part) },
    ),
    rule('last night', (_, { before }) => !followsDeterminer(before) && { ...shift('day', -1, 'now'), clock: 'NI' }),
    rule(
      `(?:(?<pointer>${POINTER}) )?(?<day>${FULL_WEEKDAY})(?: (?<part>${DAY_PART}))?(?:,?(?: of)? (?<week>last|this|next) week(?!'))?`,
      ({ pointer, day = '', part, week }, { before, after }) => {
        if (followsFeastName(before) || precedesTitle(after)) return false;
        const weekday = weekdayNumber(day);
        if (
          pointer
            ? followsDeterminer(before)
            : (followsStoryWord(before) && !after.startsWith("'s")) ||
              (followsDeterminer(before) && precedesQualifier(after))
        )
          return fixed('DATE', `XXXX-WXX-${weekday}`);
        if (!pointer && PRECEDES_DAY_NUMBER.test(after)) return fixed('DATE', `XXXX-WXX-${weekday}`);
        const weekShift = week ? pointerShift(week) : undefined;
        return { kind: 'weekday', weekday, pointer: readPointer(pointer), weekShift, clock: dayPartCode(part) };
      },
    ),
    // "Sat", "sun" and "wed" are ordinary words too, and "on Sun Street" is a place.
    rule(
      `(?:(?<pointer>${POINTER}) )?(?<day>${SHORT_WEEKDAY})`,
      ({ pointer, day = '' }, { before, capitalised, beforeCapital }) => {
        const isDay = /^(?:sat|sun|wed)$/.test(day)
          ? capitalised && followsDayWord(before)
          : pointer || followsDayWord(before);
        return (
          Boolean(isDay) &&
          !beforeCapital && { kind: 'weekday', weekday: weekdayNumber(day), pointer: readPointer(pointer) }
        );
      },
    ),
    rule(
      `(?:(?<pointer>${POINTER})|the) weekend`,
      ({ pointer }, { before, after }) =>
        !followsDeterminer(before) &&
        !after.startsWith(' of ') && { kind: 'weekday', weekday: 'weekend', pointer: readPointer(pointer) },
    ),
    rule(
      `(?:(?:the )?(?<step>next|following|previous|same)|that(?: same)?) (?:day|(?<part>${DAY_PART}))`,
      ({ step = '', part }) => ({
        ...shift('day', pointerShift(step), 'story'),
        clock: dayPartCode(part),
      }),
    ),
    rule('the day (?<step>before|after)(?! [a-z])', ({ step }) => shift('day', step === 'after' ? 1 : -1, 'story')),
    rule(
      'the (?:day|(?<part>morning|afternoon|evening|night))',
      ({ part }, { before, after }) =>
        (followsSpanWord(before) || followsBoundary(before)) &&
        !precedesQualifier(after) && {
          ...shift('day', 0, /(?:later|earlier) in $/.test(before.slice(-11)) ? 'probably-now' : 'story'),
          clock: dayPartCode(part),
        },
    ),
  ],
};

export const unitRules: RuleSet = {
  trigger: /week|month|quarter|year|decade|century/,
  rules: [
    rule(`(?<pointer>${POINTER}) ${UNIT}`, ({ pointer = '', unit }, { before, after, capitalised }) => {
      const isFinal = pointer !== 'this' && (followsDeterminer(before) || after.startsWith(' of '));
      return !isFinal && !capitalised && shift(unit, pointerShift(pointer), 'now');
    }),
    rule(`(?:the )?(?<step>current|coming) ${UNIT}`, ({ step = '', unit }) =>
      shift(unit, pointerShift(step), 'probably-now'),
    ),
    rule(
      `(?:the (?<step>next|following|previous|prior|preceding|same)|that(?: same)?) ${UNIT}`,
      ({ step = '', unit }, { before }) =>
        !(step === 'next' && (followsSpanWord(before) || before.endsWith('within '))) &&
        shift(unit, pointerShift(step), 'story'),
    ),
    rule(`the (?:full |latest )?${UNIT}`, ({ unit }, { before, after, beforeCapital }) => {
      const isVague = (precedesQualifier(after) && unit !== 'quarter') || beforeCapital || /^-/.test(after);
      const isAward = before.endsWith(' of ') && !followsBoundary(before);
      // A report of "the quarter" is about the one just finished.
      return (
        !isVague && !isAward && shift(unit, unit === 'quarter' && !followsBoundary(before) ? -1 : 0, 'probably-now')
      );
    }),
    rule("(?:the )?(?<unit>year|month)(?:'s |[ -])end", ({ unit }) => shift(unit, 0, 'probably-now')),
    rule('(?:the )?year-(?:ago|earlier)', () => shift('year', -1, 'probably-now')),
  ],
};
