// Words a calendar date to stand where a relative one did.
import type { DateStyle } from '../../calendar/index.ts';
import { isBare } from '../../time/mention.ts';
import { describePeriod, monthPeriod, type Period, yearOf } from '../../time/periods.ts';
import { followsDeterminer } from '../../time/rules/rule.ts';
import { anyOf, DAY_PART, endsWith, startsWith } from '../../time/words.ts';
import { isShort, type Spot } from '../spot.ts';
import { leadIn } from './grammar.ts';

export interface Phrase {
  words: string;
  /** It is sure to be grammatical. */
  isSure: boolean;
}

const HOLIDAY = /(?:christmas|halloween|boxing|(?:new year|valentine)['’]s)(?: eve| day)?|(?:fourth|4th) of july/i;
export const DAY_PART_WORD = new RegExp(DAY_PART);
/** "This week's question" is one of a series, which a month doesn't pick out. */
const NAMES_ISSUE = /^(?:this (?:week|morning|afternoon|evening)|next week)$/;
const precedesInstalment = startsWith(
  `${anyOf('meeting post episode edition issue show podcast column newsletter release update winner question')}s?`,
);
const CONTRACTION = /^'s (?:a|an|the|going|been|not)\b/;

// A word that ranks keeps the possessive: "last year's biggest film" is "2018's biggest film", not "the 2018 biggest film".
/** "Harvest" and "protest" end as "biggest" does. */
const NOUN_IN_EST = `(?:[a-z]*${anyOf('harv cont prot qu inter arr unr for gu f')}est|test)`;
const SUPERLATIVE = `(?!${NOUN_IN_EST})[a-z]+est|most|(?:very )?(?:best|worst)`;
const POSITION = 'top|first|last|only|other';
const AMOUNT = '[$£€]?\\d[\\d,.]*|two|three|four|five';
const precedesRank = startsWith(`${SUPERLATIVE}|${POSITION}|${AMOUNT}|[a-z]+ly [a-z]+ed`);

const followsMonthPreposition = endsWith('in|on|by|since|until|till|through|before|for|of|from');

export function isPossessive({ after }: Spot): boolean {
  return /^'s\b/.test(after);
}

export function monthHolding({ first, last }: Period): Period | null {
  const month = monthPeriod(yearOf(first), Number(first.slice(5, 7)));
  return last <= month.last ? month : null;
}

/** "Christmas last year" is "Christmas 2018", not a day in December. */
export function holidayIn({ text, mention: { core, reference } }: Spot): string | undefined {
  return reference.kind === 'named' ? HOLIDAY.exec(text.slice(core.start, core.end))?.[0] : undefined;
}

export function describe(spot: Spot, period: Period, style: DateStyle): string {
  const { words } = spot;
  const holiday = holidayIn(spot);
  if (holiday) return `${holiday} ${yearOf(period.first)}`;
  return describePeriod(period, style).replace('autumn', words.includes('fall') ? 'fall' : 'autumn');
}

/** "In November" becomes "in November 2018", in the writer's own words. */
function withYear({ text, modifier, start, end, before, after }: Spot, period: Period): Phrase {
  const words = text.slice(start, end).replace(/^(?:this|next|last) /i, '');
  const isMonthFirst = /\d(?:st|nd|rd|th)?$/i.test(words);
  // The full stop of "Nov." may also end the sentence.
  const standsAlone =
    (followsMonthPreposition(before) || modifier.endsWith(' of ')) && !words.endsWith('.') && !after.startsWith("'");
  return { words: `${words}${isMonthFirst ? ',' : ''} ${yearOf(period.first)}`, isSure: standsAlone };
}

/** "Last year's vote" becomes "the 2018 vote". */
function possessive(spot: Spot, period: Period, date: (period: Period) => string): Phrase {
  const { text, end, modifier, before, after } = spot;
  const month = period.grain === 'week' || period.grain === 'weekend' ? monthHolding(period) : period;
  const named = date(month ?? period);
  const keepsPossessive = precedesRank(after.slice(2)) || !/^'s [a-z]/.test(after);
  const isSure =
    month !== null &&
    !named.startsWith('the ') &&
    !CONTRACTION.test(after) &&
    !NAMES_ISSUE.test(spot.words) &&
    !(period.grain === 'week' && precedesInstalment(after.slice(2))) &&
    !followsDeterminer(before) &&
    /^$| of $/.test(modifier) &&
    !(keepsPossessive && isShort(period));
  const words = keepsPossessive ? `${named}${text.charAt(end)}s` : `the ${named.replace(/^the /, '')}`;
  return { words: modifier + words, isSure };
}

/** With `omitYear`, a day is given as "8 March", for a sentence that has its year already. */
export function phraseFor(spot: Spot, period: Period, style: DateStyle, omitYear: boolean): Phrase {
  const { reference } = spot.mention;
  if (reference.kind === 'named' && reference.month && isBare(reference)) return withYear(spot, period);
  const date = (named: Period): string => {
    const full = describe(spot, named, style);
    return omitYear && isShort(named) ? full.replace(/,? \d{4}$/, '') : full;
  };
  if (isPossessive(spot)) return possessive(spot, period, date);
  const { lead, isSure } = leadIn(spot, period);
  const part = DAY_PART_WORD.exec(spot.words)?.[0];
  // "Late Monday night" is "late on the night of", and "early Monday morning" is "early on the morning of".
  const words = lead + (part ? `the ${part} of ` : '') + date(period);
  const stacksOf = words.includes(' of ') && isShort(period) && /(?<!\bas|\bahead) of $/.test(spot.before);
  return { words, isSure: isSure && !stacksOf && !(lead && holidayIn(spot)) };
}
