// Reads each mention in its clause: its tense, whether it recurs, and what it means for the sentence's claim.

import { quotedAt } from '../text/quotes.ts';
import { givesAsOf } from './as-of.ts';
import { isLoose, readDirection } from './direction.ts';
import { readEnding } from './endings/index.ts';
import { isStart } from './endings/starts.ts';
import { formsRange, linkMentions } from './links.ts';
import { hasOwnYear, isBare, isRunOfDays, type Mention, type Surroundings, surroundings } from './mention.ts';
import { isUnanchored, settleSense } from './senses.ts';
import { readClause } from './tense.ts';
import { contains } from './words.ts';

const hasOldBelief = contains('predicted|prophesied|wrote|claimed|believed|thought');

/** Reading a clause is the costly step, and most durations and sets can do without it. */
function needsClause({ reference }: Mention, words: string, { before }: Surroundings): boolean {
  if (reference.kind !== 'fixed' || reference.ahead) return true;
  return reference.type === 'DURATION'
    ? before.endsWith(' in ')
    : reference.value === 'PRESENT_REF' && words !== 'current';
}

function readMention(folded: string, mention: Mention, previous: Mention | undefined): void {
  const around = surroundings(folded, mention);
  const words = folded.slice(mention.core.start, mention.core.end);
  if (!needsClause(mention, words, around)) return;
  const clause = readClause(around);
  const usage = { ...clause, ...around, words };
  mention.tense = clause.tense;
  mention.direction = readDirection(clause, around);
  mention.loose = isLoose(clause, around);
  if (!mention.clock) mention.reference = settleSense(mention.reference, usage);
  mention.unanchored = isUnanchored(mention.reference, usage);
  mention.asOf = givesAsOf(clause, around);
  const isRange = formsRange(folded, previous, mention);
  mention.starts = isStart(around) && !isRunOfDays(mention.reference);
  const closesRange = isRange && /(?:to |through |until |till |- ?)$/.test(around.before.slice(-8));
  if (!folded.startsWith('earlier ', mention.start)) mention.ends = readEnding(mention, clause, around, closesRange);
  if (previous && isRange) {
    // Only the end of a range can be a deadline.
    mention.ends = mention.unanchored ? undefined : (previous.ends ?? mention.ends);
    previous.ends = undefined;
    if (closesRange) previous.starts = false;
    else mention.starts ||= previous.starts;
    if (mention.starts) mention.ends = undefined;
  }
}

/** A quoted or reported forecast is a record of what was said, unless its date was still to come. */
function weakenOldForecasts(folded: string, mentions: Mention[]): void {
  if (!mentions.some(({ ends }) => ends)) return;
  const isQuoted = quotedAt(folded, false);
  const isBelief = hasOldBelief(folded);
  const isDatedReport = mentions.some(
    ({ reference, tense, asOf }) => hasOwnYear(reference) && tense === 'past' && !asOf,
  );
  for (const mention of mentions) {
    const { reference, tense, start } = mention;
    if (isBelief || isQuoted(start)) mention.ends &&= 'if-ahead';
    // In "he said in 2005 that it would open in May", that May is long gone.
    if (isDatedReport && tense === 'reported' && isBare(reference)) mention.ends = undefined;
  }
}

export function interpret(folded: string, mentions: Mention[]): void {
  for (const [index, mention] of mentions.entries()) readMention(folded, mention, mentions[index - 1]);
  linkMentions(folded, mentions);
  weakenOldForecasts(folded, mentions);
}
