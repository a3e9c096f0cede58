// Turns a relative date into a calendar date.
import type { DateStyle } from '../calendar/index.ts';
import { type Mention, pointsFromNow, surroundings } from '../time/mention.ts';
import { describePeriod, monthPeriod, type Period, yearOf } from '../time/periods.ts';
import { followsDeterminer } from '../time/rules/rule.ts';
import { anyOf, contains, DAY_PART, endsWith, startsWith } from '../time/words.ts';
import { leadIn, type Slot } from './grammar.ts';
import type { Rewrite } from './types.ts';

/** "Fifty years ago" is a round figure. */
const MAX_EXACT_COUNT = 29;
const PART_OF_DAY = new RegExp(DAY_PART);

const addressesReader = contains('if|you|your|^(?:try|get|sign|join|buy|call|start|subscribe|download|order|check)');
const isOfOneDay = contains('closed|shut|open|out|due|released|published|announce|deadline|birthday|anniversary');
const isInexact = contains(
  'couple|decades?|century|centuries|or|to|fiscal|financial|this past (?:week|month|year)|\\d+-\\d+',
);
const followsBound = endsWith('than|over|nearly|almost|least|under|some|just|only|barely|exactly');
/** "A week ago today" is one date, and neither half can be replaced alone. */
const followsAgo = endsWith('ago');
const precedesDay = startsWith('today|tonight|tomorrow|yesterday|this (?:week|month)');
const precedesRank = startsWith(
  anyOf(`(?![a-z]*(?:harv|cont|prot|qu|inter|arr|unr|for|gu|f)est|test)[a-z]+est most best worst top first last only
    other [$£€]?\\d[\\d,.]* two three four five`),
);

/** "Try it today" and "if it happened today" mean whichever day they are read on. */
function isAnyDay({ tense }: Mention, { before, after }: Slot): boolean {
  if (tense === 'unknown' || tense === 'possible' || tense === 'shelved' || addressesReader(before)) return true;
  return tense === 'present' && !isOfOneDay(before + after);
}

function monthHolding({ first, last }: Period): Period | null {
  const month = monthPeriod(yearOf(first), Number(first.slice(5, 7)));
  return last <= month.last ? month : null;
}

/** The period that the words really commit to, or null if they are too loose to name one. */
function statedPeriod(mention: Mention, period: Period, slot: Slot): Period | null {
  const { reference, tense, direction } = mention;
  const { words, modifier, before, after } = slot;
  if (isInexact(words) || followsAgo(before) || (words === 'today' && isAnyDay(mention, slot))) return null;
  if (!pointsFromNow(reference)) {
    const isSure =
      reference.kind === 'weekday' && direction !== 'nearest' && tense !== 'unknown' && tense !== 'shelved';
    return isSure ? period : null;
  }
  if (reference.kind !== 'shift' || !reference.counted) return period;
  if (followsBound(before + modifier) || precedesDay(after) || Math.abs(reference.count) > MAX_EXACT_COUNT) return null;
  // "Two weeks ago" may be out by a few days.
  return period.grain === 'week' ? monthHolding(period) : period;
}

function describe(period: Period, words: string, style: DateStyle): string {
  return describePeriod(period, style).replace('autumn', words.includes('fall') ? 'fall' : 'autumn');
}

function plainPhrase(period: Period, slot: Slot, style: DateStyle): string | null {
  const opening = leadIn(period, slot);
  const part = PART_OF_DAY.exec(slot.words)?.[0];
  return opening === null ? null : opening + (part ? `the ${part} of ` : '') + describe(period, slot.words, style);
}

/** "Last year's vote" becomes "the 2018 vote", and "last year's best film" becomes "2018's best film". */
function possessivePhrase(period: Period, slot: Slot, style: DateStyle, apostrophe: string): string | null {
  const { words, modifier, before, after } = slot;
  const named = period.grain === 'week' || period.grain === 'weekend' ? monthHolding(period) : period;
  const isContraction = /^'s (?:a|an|the|going|been|not)\b/.test(after);
  if (!named || isContraction || followsDeterminer(before) || !/^$| of $/.test(modifier)) return null;
  const date = describe(named, words, style);
  if (date.startsWith('the ')) return null;
  const keepsPossessive = precedesRank(after.slice(2)) || !/^'s [a-z"']/.test(after);
  return modifier + (keepsPossessive ? `${date}${apostrophe}s` : `the ${date}`);
}

export function rewriteDate(
  text: string,
  folded: string,
  mention: Mention,
  placed: Period,
  style: DateStyle,
): Rewrite | null {
  const { core } = mention;
  const lead = folded.slice(mention.start, core.start);
  // A clock time stays as it is: "5 p.m. Friday" becomes "5 p.m. on 8 March 2019".
  const modifier = /\d|noon|midday|midnight/.test(lead) ? '' : lead;
  const start = core.start - modifier.length;
  const slot = {
    ...surroundings(folded, { start, end: core.end }),
    modifier,
    words: folded.slice(core.start, core.end),
  };
  const period = statedPeriod(mention, placed, slot);
  if (!period || /^[-/]/.test(slot.after) || slot.before.endsWith('-')) return null;
  const isPossessive = /^'s\b/.test(slot.after);
  const phrase = isPossessive
    ? possessivePhrase(period, slot, style, text.charAt(core.end))
    : plainPhrase(period, slot, style);
  if (phrase === null) return null;
  const end = isPossessive ? core.end + 2 : core.end;
  // In month-first style the year stands between commas.
  const needsComma = /, \d{4}$/.test(phrase) && /^ [a-z\d]/.test(folded.slice(end, end + 2));
  return { start, end, replacement: needsComma ? `${phrase},` : phrase };
}
