// The stated end of a plan, forecast or current state. A deadline earns a strong mark, so doubt means none.
import { firstDay } from './calendar.ts';
import { hasOwnYear, type Mention, pointsFromNow, type Surroundings } from './mention.ts';
import { labelPeriod, type Period, yearOf } from './periods.ts';
import { type Clause, isBackward } from './tense.ts';
import type { Deadline, TimeContext } from './types.ts';
import { ONE_OFF } from './verbs.ts';
import { anyOf, contains, countWords, DETERMINER, endsWith } from './words.ts';

/** No living page looks forward to an earlier year: such a future tense is a storyteller's. */
const FIRST_PLANNED_YEAR = 1995;
const HEDGE = `(?: ${anyOf('at_least about around approximately the (?:end|start|beginning|middle)_of')}){0,3}`;

const followsEnd = endsWith(`(?:until|till|til|through|thru|up to)${HEDGE}`);
const followsPoint = endsWith(`(?:in|on|at|by|before|during|around|within|over|no later than|sometime)${HEDGE}`);
const followsTarget = endsWith(`(?:for|to)${HEDGE}`);
const followsStartOrSource = endsWith(
  `(?:from|since|after|starting|beginning|effective|as of|as from|than|of|with|versus|like|unlike|beyond|past)(?: (?:in|on|from))?(?: the)?`,
);
const followsDeterminer = endsWith(DETERMINER);
const precedesEvent = (after: string): boolean =>
  /^(?: [\w'-]+){0,3} (?:season|elections?|olympics|games|cup|championships?|tournament|festival|conference|summit)\b/.test(
    after,
  );
const isImagined = contains(
  anyOf(`for_(?:example|instance) e\\.g\\. suppose imagine let's_say hypothetical(?:ly)? fictional protagonist time_travel\\w*
    (?:is|are)_set_(?:in|on|during) in_the_(?:film|movie|novel|story|book|episode|play|future_of)
    the_(?:story|plot|novel|narrative) prophec(?:y|ies)`),
);
const isOneOff = contains(ONE_OFF);
const isExpiry = contains('expires?|runs out|matures');
const hasTenure = contains('contract|term|lease|licen[cs]e|mandate|deal|agreement|support');
const isPutOff = contains('postponed|delayed|extended|suspended|closed|shut|banned|adjourned|cancell?ed|paused|signed');
const hasOtherEvent = contains(
  anyOf('after since following because despite when who which that where whose than about his her their remembered'),
);

function isAhead({ reference }: Mention): boolean {
  if (reference.kind === 'fixed') return reference.ahead !== undefined;
  if (reference.kind === 'shift') return reference.count > 0;
  if (reference.kind === 'years') return false;
  return reference.pointer === 'next' || (reference.kind === 'named' && reference.yearShift === 1);
}

/** A month or season alone, which in the present tense is usually a yearly round. */
function isYearly({ reference }: Mention): boolean {
  return reference.kind === 'named' && !reference.day && !hasOwnYear(reference) && !pointsFromNow(reference);
}

function endOfPlan(
  mention: Mention,
  { tense, gap, fronted }: Clause,
  { before, after }: Surroundings,
): Mention['ends'] {
  const isTarget = tense === 'plan' && followsTarget(before) && countWords(gap) <= 4;
  const isTimed = followsEnd(before) || followsPoint(before) || isTarget || countWords(gap) === 0;
  const isAttribute = hasOwnYear(mention.reference) && (followsDeterminer(before) || after.startsWith("'s"));
  if (isAttribute && !precedesEvent(after)) return undefined;
  const isClose =
    countWords(gap) <= (tense === 'plan' || followsEnd(before) || before.endsWith('by ') ? 14 : 8) &&
    !hasOtherEvent(gap);
  const isPlain =
    (tense === 'plan' || tense === 'future') &&
    isTimed &&
    isClose &&
    !(fronted && isAttribute && !followsPoint(before));
  return isPlain ? 'plain' : 'if-ahead';
}

function endOfState(mention: Mention, { tense, verb, gap }: Clause, { before }: Surroundings): Mention['ends'] {
  const { reference } = mention;
  if (followsEnd(before)) {
    if (tense === 'perfect' && !isPutOff(verb)) return undefined;
    if (isYearly(mention) && /\bfrom\b/.test(gap)) return undefined;
    const isPlain =
      verb !== '' &&
      countWords(gap) <= 6 &&
      !hasOtherEvent(gap) &&
      !/\bfrom\b/.test(gap) &&
      (isPutOff(verb) || hasTenure(before) || /valid|open|available|effect|force/.test(verb + gap));
    return isPlain ? 'plain' : 'if-ahead';
  }
  if (tense === 'perfect') return undefined;
  if (isAhead(mention)) return 'if-ahead';
  if (tense === 'timetable') {
    if (isYearly(mention) && !isOneOff(verb) && !verb.endsWith('ing')) return undefined;
    const isPlain = (isExpiry(verb) || (verb === 'ends' && hasTenure(before))) && countWords(gap) <= 1;
    return isPlain ? 'plain' : countWords(gap) <= 8 ? 'if-ahead' : undefined;
  }
  if (tense !== 'present' || hasOtherEvent(gap)) return undefined;
  if (pointsFromNow(reference)) return countWords(gap) <= 6 ? 'if-ahead' : undefined;
  // "The vote is on Friday."
  const isDay = reference.kind === 'weekday' || (reference.kind === 'named' && reference.day && reference.year);
  return isDay && mention.direction === 'forward' ? 'if-ahead' : undefined;
}

/** Whether, and how surely, a mention ends what its clause claims. */
export function readEnding(mention: Mention, clause: Clause, around: Surroundings): Mention['ends'] {
  const { reference, habitual, asOf, direction, clock } = mention;
  const { tense } = clause;
  if (habitual || asOf || (isBackward(tense) && tense !== 'perfect')) return undefined;
  if (reference.kind === 'fixed' && !reference.ahead) return undefined;
  if (followsStartOrSource(around.before) && !(isAhead(mention) && around.before.endsWith(' of '))) return undefined;
  if (isImagined(around.before) || isImagined(around.after)) return undefined;
  const isUnplaced = !hasOwnYear(reference) && !pointsFromNow(reference) && reference.kind !== 'fixed';
  if (isUnplaced && direction !== 'forward') return undefined;
  if (reference.kind === 'shift' && reference.from !== 'now') {
    const isPeriodEnd =
      mention.start < mention.core.start || followsEnd(around.before) || around.before.endsWith('by ');
    if (clock || reference.from === 'story' || !isPeriodEnd) return undefined;
  }
  const isPlan = tense === 'plan' || tense === 'future' || tense === 'reported' || tense === 'possible';
  return isPlan ? endOfPlan(mention, clause, around) : endOfState(mention, clause, around);
}

/** The first deadline to pass. */
export function findDeadline(
  mentions: readonly Mention[],
  periods: readonly (Period | null)[],
  { anchor, dateStyle }: TimeContext,
): Deadline | null {
  let first: { mention: Mention; period: Period } | undefined;
  for (const [index, mention] of mentions.entries()) {
    const period = periods[index];
    if (!period || !mention.ends || period.grain === 'century') continue;
    const wasAhead = anchor !== null && period.last >= firstDay(anchor);
    const isPlain =
      mention.ends === 'plain' && hasOwnYear(mention.reference) && yearOf(period.last) >= FIRST_PLANNED_YEAR;
    if ((wasAhead || isPlain) && (!first || period.last < first.period.last)) first = { mention, period };
  }
  if (!first) return null;
  const { mention, period } = first;
  return { start: mention.start, end: mention.end, endsOn: period.last, label: labelPeriod(period, dateStyle) };
}
