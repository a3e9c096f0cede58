// Decides between last Saturday and next.
import type { Mention, Surroundings } from './mention.ts';
import { type Clause, hasInfinitive, isForward } from './tense.ts';
import { contains, countWords, endsWith } from './words.ts';

const followsSince = endsWith('since');
const followsAsOf = endsWith('as (?:of|at)|back in');
const followsOnset = endsWith('ahead of|payable(?: on)?');
const followsUntil = endsWith('(?:until|till|through)(?: at least| after)?');
const followsLooseLink = endsWith('the|an?|its|for|by|until|effective|starting|beginning');
const followsTarget = endsWith('to|for|until');
const isPostponement = contains('postponed|adjourned|delayed|extended|pushed|rescheduled|remanded');
const hasContrast = contains('but|before|however');
const hasLookBack = contains('after|following|since|(?:trial|court|charges?) over');

/** "Was postponed to Friday" and "gave them until Friday" look ahead from a past verb. */
function setsNewDate({ verb, gap }: Clause): boolean {
  return (isPostponement(verb) && followsTarget(gap)) || (/\bg(?:ave|iven)$/.test(verb) && followsUntil(gap));
}

export function readDirection(clause: Clause, { before, after }: Surroundings): Mention['direction'] {
  const { tense, gap, verb, fronted } = clause;
  const isPromised = isForward(tense) && tense !== 'timetable';
  if (followsSince(before) || (followsAsOf(before) && !isPromised)) return 'back';
  if (followsOnset(before) || setsNewDate(clause)) return 'forward';
  if (tense === 'shelved') return /^w(?:as|ere)/.test(verb) && !hasContrast(after) ? 'forward' : 'nearest';
  // "Was closed until Friday" may be over, or may report a closure that has just begun.
  if (tense === 'past') return gap === ' until ' && /^w(?:as|ere) /.test(verb) ? 'nearest' : 'back';
  // "Has fallen this year through October" counts up to a date, where "has been extended through" looks ahead.
  if (tense === 'perfect' && before.endsWith(' through ') && !verb.includes(' been ')) return 'back';
  if (followsUntil(before)) return 'forward';
  if (tense === 'perfect') return 'back';
  if (!fronted && tense !== 'unknown' && hasLookBack(gap) && countWords(gap) > 1)
    return isPromised ? 'nearest' : 'back';
  // The verb says little about "Tuesday's ruling", or about "announced plans to expand in May".
  if ((after.startsWith("'s") && !fronted) || (tense === 'reported' && verb.startsWith('plans'))) return 'nearest';
  if (isForward(tense)) return 'forward';
  return tense === 'present' && countWords(gap) <= (fronted ? 0 : 1) ? 'forward' : 'nearest';
}

/** Whether the date may belong to something other than the verb: "agreed a plan to open in May", "the May vote". */
export function isLoose({ gap, fronted }: Clause, { before }: Surroundings): boolean {
  return followsLooseLink(before) || (!fronted && (hasInfinitive(gap) || countWords(gap) > 8));
}
