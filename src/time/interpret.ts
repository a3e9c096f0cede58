// Reads each mention in its clause: its tense, whether it recurs, and what it means for the sentence's claim.
import { givesAsOf } from './as-of.ts';
import { readEnding } from './deadline.ts';
import { formsRange, linkMentions } from './links.ts';
import { hasOwnYear, type Mention, pointsFromNow, type Reference, type Surroundings, surroundings } from './mention.ts';
import { quotedAt } from './quotes.ts';
import { fixed } from './rules/rule.ts';
import { type Clause, isBackward, isLoose, readClause, readDirection } from './tense.ts';
import { anyOf, contains, endsWith, readNumber, startsWith, WEEKDAY } from './words.ts';

const hasHabit = contains(
  anyOf(
    'every each_(?:year|week|month) usually typically normally generally often always traditionally annually yearly weekly sometimes',
  ),
);
const followsIndefinite = endsWith('(?:on|for) an?|any|one|(?:first|second|third|fourth)');
const WEEK_RANGE = new RegExp(`${WEEKDAY} ?(?:-|to|through|thru) ?${WEEKDAY}`);
const hasEra = contains('still|even|known|remains?|modern|most|many|than|unlike');
const precedesEvent = startsWith(
  anyOf(
    'announcement release meeting vote decision ruling hearing game match report event session statement post news update episode',
  ),
);
const followsFigure = endsWith("[\\d%]+|illion|percent|of|is|are|what's");

function isHabitual(
  { reference }: Mention,
  { tense }: Clause,
  { before, after }: Surroundings,
  words: string,
): boolean {
  if ((reference.kind !== 'named' && reference.kind !== 'weekday') || hasOwnYear(reference) || pointsFromNow(reference))
    return false;
  if (reference.kind === 'weekday' && followsIndefinite(before) && !/^ [a-z]/.test(after)) return true;
  const isTimeless = tense === 'present' || tense === 'timetable' || tense === 'unknown';
  return isTimeless && (hasHabit(before + after) || WEEK_RANGE.test(before.slice(-20) + words + after.slice(0, 20)));
}

/** "Today" as in "the town is a resort today". */
function meansNowadays({ tense, fronted, verb, gap }: Clause, { before, after }: Surroundings): boolean {
  if (after.startsWith("'s")) return !isBackward(tense) && !precedesEvent(after.slice(2));
  if (tense === 'present' && !fronted && gap.trim() === '') return false;
  if (tense === 'present' || tense === 'perfect') return fronted || hasEra(before + verb);
  return (
    tense === 'past' &&
    (/^(?:used|known|seen|found|called|considered)$/.test(verb) ||
      (followsFigure(before) && /\bto\b/.test(gap) && /\bin \d{4}/.test(before)))
  );
}

/** "Will open in two weeks" names a date; "you will get it in two weeks" is true at any time. */
function datedDuration(
  reference: Reference,
  words: string,
  { tense }: Clause,
  { before, after }: Surroundings,
): Reference {
  const [, count, unit] = /^([\w-]+) (day|week|month|year)s?$/.exec(words) ?? [];
  const isAhead = (tense === 'future' || tense === 'plan' || tense === 'timetable') && before.endsWith(' in ');
  if (
    !count ||
    !isAhead ||
    !/^P\d{1,2}[DWMY]$/.test((reference as { value: string }).value) ||
    /^ (?:of|after|from|or)\b/.test(after)
  )
    return reference;
  if (/\b(?:you|your|if|first|most|highest|lowest|[a-z]{3,}est)\b/.test(before)) return reference;
  return { kind: 'shift', unit: unit as 'day', count: readNumber(count), from: 'now' };
}

function needsClause({ reference }: Mention, words: string, { before }: Surroundings): boolean {
  if (reference.kind !== 'fixed') return true;
  return (
    reference.ahead !== undefined ||
    (reference.type === 'DURATION' && before.endsWith(' in ')) ||
    (reference.value === 'PRESENT_REF' && words !== 'current')
  );
}

/** A forecast that is quoted or reported with its own date is a record of what was said. */
function dropOldForecasts(folded: string, mentions: Mention[]): void {
  if (!mentions.some(({ ends }) => ends)) return;
  const hasOldDate = mentions.some(({ reference, tense, asOf }) => hasOwnYear(reference) && tense === 'past' && !asOf);
  if (!hasOldDate) return;
  const isQuoted = quotedAt(folded, false);
  const isPrediction = /\b(?:predicted|prophesied|wrote|claimed|believed|thought)\b/.test(folded);
  for (const mention of mentions) {
    if (isQuoted(mention.start) || isPrediction) mention.ends &&= 'if-ahead';
    if (mention.tense === 'reported' && !hasOwnYear(mention.reference) && !pointsFromNow(mention.reference))
      mention.ends = undefined;
  }
}

export function interpret(folded: string, mentions: Mention[]): void {
  mentions.forEach((mention, index) => {
    const around = surroundings(folded, mention);
    const words = folded.slice(mention.core.start, mention.core.end);
    if (!needsClause(mention, words, around)) return;
    const clause = readClause(around);
    mention.tense = clause.tense;
    mention.direction = readDirection(clause, around);
    mention.loose = isLoose(clause, around);
    if (mention.reference.kind === 'fixed') mention.reference = datedDuration(mention.reference, words, clause, around);
    if (words === 'today' && !mention.clock && meansNowadays(clause, around))
      mention.reference = fixed('DATE', 'PRESENT_REF');
    mention.habitual = isHabitual(mention, clause, around, words);
    mention.asOf = givesAsOf(clause, around);
    mention.ends = readEnding(mention, clause, around);
    const previous = mentions[index - 1];
    if (previous && formsRange(folded, previous, mention)) {
      // Only the end of a range can be a deadline.
      mention.ends = mention.habitual ? undefined : (previous.ends ?? mention.ends);
      previous.ends = undefined;
    }
  });
  linkMentions(folded, mentions);
  dropOldForecasts(folded, mentions);
}
