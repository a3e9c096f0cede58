// Lengths of time, and the dates made from them: "three weeks", "the past decade", "two years ago".
import type { Fixed, Unit } from '../mention.ts';
import { anyOf, endsWith, NUMBER, readNumber, startsWith } from '../words.ts';
import { shift } from './relative.ts';
import { fixed, type Groups, type Match, type RuleResult, type RuleSet, rule } from './rule.ts';

/** Each unit's TIMEX3 code, and for the long ones their length in years. */
const UNITS: Record<string, { code: string; years?: number; isClock?: boolean }> = {
  second: { code: 'S', isClock: true },
  minute: { code: 'M', isClock: true },
  hour: { code: 'H', isClock: true },
  day: { code: 'D' },
  night: { code: 'D' },
  week: { code: 'W' },
  month: { code: 'M' },
  quarter: { code: 'Q' },
  year: { code: 'Y' },
  decade: { code: 'DE', years: 10 },
  century: { code: 'CE', years: 100 },
};
export const UNIT = `(?<unit>${Object.keys(UNITS).join('|')}|centurie(?=s))`;
const VAGUE = anyOf('a_few few several many some (?:tens|dozens|hundreds|thousands|millions|billions)_of');
const COUNT = `(?:(?<vague>${VAGUE})|(?:${NUMBER}(?: to | or |-))??(?<count>${NUMBER}|(?:a )?couple(?: of)?|half an?|an?|another))`;
const FILLER = anyOf(
  'more additional extra straight consecutive full whole long short business working trading calendar',
);
const HALF = '[ -]and[ -]a[ -]half';
const AMOUNT = `${COUNT}(?<half>${HALF})?[ -](?:${FILLER} )?${UNIT}(?<plural>s)?(?<halfAfter>${HALF})?`;
const WHICH = anyOf('past last next coming first final previous following latest');
/** Beyond this a count is a round figure, which names no particular date. */
const MAX_SHIFT = 999;

const precedesAge = (after: string): boolean => /^[ -](?:olds?|of age)\b/.test(after);
const followsRate = endsWith(
  'once|twice|times|hours|days|nights|(?:\\d|illion|cents|dollars|pounds|percent|%)(?: [a-z]+s)?|[$£€]?\\d[\\d,.]*',
);
const followsModal = endsWith('will|would|could|might|may|hopes? to');
const followsComparison = endsWith('from|than|with|versus|[\\d.,]+|million|billion|cents|share,?');
const followsSpanWord = endsWith('for|within|in|after|took|takes?');
const followsLengthWord = endsWith(
  'for|in|of|after|within|just|only|over|took|takes?|taken|spent|lasts?|lasted|the|and|or|by|be|been|\\d',
);
const precedesLengthWord = startsWith('after|before|of|ahead|away|since|to come');
const precedesNoun = startsWith('(?!and|or|to|in|of|for|after|before|at|on|with|the|a)[a-z]+');

function unitName({ unit = '' }: Groups): string {
  return unit === 'centurie' ? 'century' : unit;
}

function readCount({ count, half, halfAfter }: Groups): number | null {
  if (!count) return null;
  return count.startsWith('half') ? 0.5 : readNumber(count) + (half || halfAfter ? 0.5 : 0);
}

/** The TIMEX3 value of a length, whose count is null if it is vague. */
export function durationValue(groups: Groups, count: number | null): string {
  const { code, years, isClock } = UNITS[unitName(groups)] ?? { code: 'X' };
  if (years && count) return `P${count * years}Y`;
  if (code === 'H' && count === 0.5) return 'PT30M';
  if (code === 'Y' && count && count % 1 === 0.5) return `P${count > 1 ? `${count - 0.5}Y` : ''}6M`;
  return `P${isClock ? 'T' : ''}${count ?? 'X'}${code}`;
}

function calendarLength(groups: Groups, count: number | null): Fixed['ahead'] {
  const name = unitName(groups);
  const { years, isClock } = UNITS[name] ?? {};
  if (isClock || count === null) return undefined;
  const length = years
    ? { unit: 'year' as const, count: count * years }
    : { unit: (name === 'night' ? 'day' : name) as Unit, count };
  return Number.isInteger(length.count) && length.count <= MAX_SHIFT ? length : undefined;
}

function duration(groups: Groups, count: number | null): Fixed {
  // "The next five-year term" starts at no stated time.
  const isAhead = /next|coming/.test(groups.which ?? '') && Boolean(groups.plural || !groups.count);
  return {
    ...fixed('DURATION', durationValue(groups, count)),
    ahead: isAhead ? calendarLength(groups, count) : undefined,
  };
}

function readAmount(groups: Groups, { before, after }: Match): RuleResult | false {
  const { unit, count = '', which } = groups;
  const isArticle = /^(?:an?|another)$/.test(count);
  const isFraction = unit === 'quarter' && !which && groups.vague !== 'several';
  const isOrdinal =
    unit === 'second' && (isArticle || count.includes('ty')) && (precedesNoun(after) || !followsSpanWord(before));
  if (count === 'one' && unit === 'day' && followsModal(before)) return fixed('DATE', 'FUTURE_REF');
  if (isFraction || isOrdinal || precedesAge(after)) return false;
  if (isArticle && /^-(?!long)/.test(after)) return false;
  if (isArticle && groups.plural) return duration(groups, null);
  if (isArticle && followsRate(before)) return fixed('SET', durationValue(groups, 1));
  return duration(groups, readCount(groups));
}

function readDistance(groups: Groups, { before }: Match): RuleResult {
  const { way = '' } = groups;
  const sign = /ago|earlier|before|previously/.test(way) ? -1 : 1;
  const length = calendarLength(groups, readCount(groups));
  if (!length) return fixed('DATE', sign < 0 ? 'PAST_REF' : 'FUTURE_REF');
  const isFromNow = /ago|now|time/.test(way);
  const isComparison = way === 'earlier' && followsComparison(before);
  const from = isFromNow ? 'now' : isComparison ? 'probably-now' : 'story';
  return { ...shift(length.unit, sign * length.count, from), counted: true };
}

export const durations: RuleSet = {
  trigger: /\b(?:second|minute|hour|day|night|week|month|quarter|year|decade|centur|fortnight)/,
  rules: [
    rule('a fortnight(?<ago> ago)?', ({ ago }) =>
      ago ? { ...shift('week', -2, 'now'), counted: true } : fixed('DURATION', 'P2W'),
    ),
    rule(`(?:(?:the )?(?<which>${WHICH}) |an? (?=\\w+-))?${AMOUNT}(?:[ -]long| period| or so)?`, readAmount),
    rule(
      `(?:${AMOUNT}|(?:days|weeks|months|years|decades|centuries))(?: or so)?(?:'s?)? (?<way>ago|earlier(?! than)|later(?! than)|from now|(?:before|previously)(?! [a-z\\d])|(?<=' |'s )time)`,
      readDistance,
    ),
    rule(`(?:the )?(?<which>${WHICH}|recent|early) ${UNIT}s`, (groups) => duration(groups, null)),
    rule(`the (?:fiscal )?${UNIT}(?= end(?:ed|ing)\\b)`, (groups) => groups.unit !== 'quarter' && duration(groups, 1)),
    rule(`the (?<which>past|last|next|first|final) ${UNIT}`, (groups, { before }) => {
      const isIdiom = /second|minute|quarter|night/.test(groups.unit ?? '');
      const isDate = groups.which === 'next' && !followsSpanWord(before) && !before.endsWith('over ');
      return !isIdiom && !isDate && duration(groups, 1);
    }),
    rule(`${UNIT}(?<plural>s)?-?long`, (groups) => duration(groups, groups.plural ? null : 1)),
    rule(`${UNIT}s`, (groups, { before, after, capitalised }) => {
      const needsContext = /second|minute|quarter|night/.test(groups.unit ?? '');
      const isLength = needsContext
        ? followsSpanWord(before) && groups.unit !== 'quarter'
        : !capitalised && (followsLengthWord(before) || precedesLengthWord(after));
      return isLength && !precedesAge(after) && duration(groups, null);
    }),
  ],
};
