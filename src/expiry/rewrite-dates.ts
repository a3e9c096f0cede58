// Turns a relative date into a calendar date that fits the grammar around it.
import type { DateStyle } from '../time/calendar.ts';
import { type Mention, pointsFromNow, type Surroundings, surroundings } from '../time/mention.ts';
import { describePeriod, monthPeriod, type Period, yearOf } from '../time/periods.ts';
import { followsDeterminer } from '../time/rules/rule.ts';
import { anyOf, DAY_PART, endsWith, SPEECH, startsWith } from '../time/words.ts';
import type { Rewrite } from './types.ts';

/** "Fifty years ago" is a round figure. */
const MAX_EXACT_COUNT = 29;

const followsPreposition = endsWith(
  anyOf(`since until till til by from of before after through throughout during between for to with into versus vs\\.?
    beyond unlike (?:on|at|over|in)(?=_(?:the|this)_weekend)`),
);
const followsStrandedPreposition = endsWith(
  anyOf(`(?:called|asked|paid|voted|applied|hoped|waiting)_for (?:referred|spoke|talked|agreed|went|moved|listened)_to
    (?:spoke|met|dealt|talked|worked)_with (?:went|fell|broke|got|came|pushed)_through (?:stopped|came|went|dropped)_by`),
);
const followsParticle = endsWith('on|in|at|over|about|around|like|past|all|just|exactly|only');
const followsPhrasalVerb = endsWith(
  '(?:took|takes?|taken|taking|handed|pulled|turned|was|is|be) over|(?:sworn|kicks?|moved|turned|called|came) in',
);
const followsObjectVerb = endsWith(
  anyOf(`spen[dt]s? spending makes? call(?:ed|s)? declared remember(?:s|ed)? marks? marked enjoy(?:ed)? loved?
    happy dated? record term year's week's`),
);
const opensClause = endsWith(`[^a-z]|[a-z]*[,:;]|that|and|but|because|so|if|think|thought|${SPEECH}`);
const precedesVerb = startsWith(
  "was|wasn't|is|isn't|will|would|could|should|may|might|has|had|saw|sees|marks|marked|brings|brought|proved|looks|promises|seems|felt",
);
const precedesRank = startsWith(
  '[a-z]+est|most|best|worst|top|first|last|only|other|[$£€]?\\d[\\d,.]*|two|three|four|five',
);

/** The period that the words really commit to, or null if they are too loose to name one. */
function statedPeriod(mention: Mention, period: Period, words: string, { before }: Surroundings): Period | null {
  const { reference, tense, direction } = mention;
  if (reference.kind === 'weekday') {
    const isUnsure = !pointsFromNow(reference) && (direction === 'nearest' || tense === 'unknown');
    return isUnsure ? null : period;
  }
  if (!pointsFromNow(reference) || reference.kind === 'named') return pointsFromNow(reference) ? period : null;
  if (reference.kind !== 'shift' || /^(?:this|last|next|to|yes|the day)/.test(words)) return period;
  const isRough =
    /couple|decade|centur| or | to |-.*-/.test(words) || /(?:than|over|nearly|almost|least|under|some) $/.test(before);
  if (isRough || Math.abs(reference.count) > MAX_EXACT_COUNT) return null;
  return period.grain === 'week' ? monthOf(period) : period;
}

function monthOf({ first, last }: Period): Period | null {
  const month = monthPeriod(yearOf(first), Number(first.slice(5, 7)));
  return last <= month.last ? month : null;
}

function describe(period: Period, words: string, style: DateStyle): string {
  const date = describePeriod(period, style).replace('autumn', words.includes('fall') ? 'fall' : 'autumn');
  const part = new RegExp(DAY_PART).exec(words)?.[0];
  return part ? `the ${part} of ${date}` : date;
}

/** "Last year's vote" becomes "the 2018 vote", and "last year's best film" becomes "2018's best film". */
function possessive(period: Period, words: string, style: DateStyle, { before, after }: Surroundings): string | null {
  const named = period.grain === 'week' || period.grain === 'weekend' ? monthOf(period) : period;
  if (!named || followsDeterminer(before) || /^'s (?:a|an|the|going|been|not)\b/.test(after)) return null;
  const date = describe(named, words.replace(new RegExp(DAY_PART), ''), style);
  if (date.startsWith('the ')) return null;
  const keepsPossessive = precedesRank(after.slice(2)) || !/^'s [a-z"']/.test(after);
  return keepsPossessive ? `${date}'s` : `the ${date}`;
}

/** The words that lead into the date, or null if no choice is sure to be grammatical. */
function leadIn(period: Period, modifier: string, { before, after }: Surroundings): string | null {
  const isDay = period.grain === 'day' || period.grain === 'weekend';
  const preposition = isDay ? 'on ' : 'in ';
  if (/^(?:about|around|roughly) $/.test(modifier))
    return followsPreposition(before) ? 'about ' : `${preposition}about `;
  if (/ (?:of|on|in) $/.test(modifier)) return modifier;
  const isAdverb =
    /^(?:earlier|later) $/.test(modifier) || (modifier !== '' && period.grain !== 'year' && period.grain !== 'month');
  if (isAdverb) return modifier + preposition;
  if (followsDeterminer(before) || followsObjectVerb(before)) return null;
  const isSubject = (before.trim() === '' || opensClause(before)) && precedesVerb(after);
  const hasPreposition =
    (followsPreposition(before) && !followsStrandedPreposition(before)) ||
    (period.grain === 'day' && /\bon $/.test(before.slice(-4))) ||
    (period.grain === 'weekend' && /\b(?:on|at|over) $/.test(before.slice(-6)));
  if (isSubject || hasPreposition) return modifier;
  return followsParticle(before) && !followsPhrasalVerb(before) && !/\b(?:just|only) $/.test(before.slice(-6))
    ? null
    : preposition + modifier;
}

export function rewriteDate(
  text: string,
  folded: string,
  mention: Mention,
  placed: Period,
  style: DateStyle,
): Rewrite | null {
  const { core } = mention;
  const words = folded.slice(core.start, core.end);
  const lead = folded.slice(mention.start, core.start);
  // A clock time stays as it is: "5 p.m. Friday" becomes "5 p.m. on 8 March 2019".
  const modifier = /\d|noon|midday|midnight/.test(lead) ? '' : lead;
  const start = core.start - modifier.length;
  const around = surroundings(folded, { start, end: core.end });
  const period = statedPeriod(mention, placed, words, surroundings(folded, core));
  if (!period || /^[-/]/.test(around.after) || around.before.endsWith('-') || /fiscal|financial|century/.test(words))
    return null;
  const isPossessive = /^'s\b/.test(around.after);
  const end = isPossessive ? core.end + 2 : core.end;
  const phrase = isPossessive ? possessive(period, words, style, around) : describe(period, words, style);
  const opening = isPossessive ? (/^$| of $/.test(modifier) ? modifier : null) : leadIn(period, modifier, around);
  if (phrase === null || opening === null) return null;
  const needsComma = /, \d{4}$/.test(phrase) && /^ [a-z\d]/.test(folded.slice(end, end + 2));
  return { start, end, replacement: (opening + phrase).replace("'", text.charAt(core.end)) + (needsComma ? ',' : '') };
}
