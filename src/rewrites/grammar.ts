// Chooses the words that lead into a calendar date, from the words around the relative date that it replaces.
import type { Surroundings } from '../time/mention.ts';
import type { Period } from '../time/periods.ts';
import { followsDeterminer } from '../time/rules/rule.ts';
import { anyOf, endsWith, SPEECH, startsWith } from '../time/words.ts';

/** The place of a relative date: its own words, and a modifier such as "early " or "the end of ". */
export interface Slot extends Surroundings {
  words: string;
  modifier: string;
}

const followsAnyDatePreposition = endsWith(
  anyOf(`since until till til by from of before after through throughout during between for to with into versus vs\\.?
    beyond unlike`),
);
const followsStrandedPreposition = endsWith(
  anyOf(`(?:called|asked|paid|voted|applied|hoped|waiting)_for (?:referred|spoke|talked|agreed|went|listened)_to
    (?:spoke|met|dealt|talked|worked)_with (?:went|fell|falling|broke|got|came|pushed)_through
    (?:stopped|came|went|dropped)_by (?:took|takes?|taken|taking|handed|pulled|turned|was|is|be)_over
    (?:sworn|kicks?|moved|turned|called|came)_in`),
);
const followsParticle = endsWith('on|in|at|over|about|around|like|past|all|exactly');
const followsOn = endsWith('on');
const followsIn = endsWith('in');
const followsWeekendPreposition = endsWith('on|at|over');
const followsObjectVerb = endsWith(
  anyOf(
    'spen[dt]s? spending makes? call(?:ed|s)? remember(?:s|ed)? marks? marked enjoy(?:ed)? loved? happy dated? is_so',
  ),
);
const opensClause = endsWith(`[^a-z]|[a-z]*[,:;]|that|and|but|because|so|if|think|thought|${SPEECH}`);
const precedesVerb = startsWith(
  anyOf(`was wasn't is isn't will would could should may might has had saw sees marks marked brings brought proved looks
    promises seems felt started began ended turned`),
);

function hasPreposition({ grain }: Period, { before, words }: Slot): boolean {
  if (followsStrandedPreposition(before)) return false;
  if (followsAnyDatePreposition(before)) return true;
  if (grain === 'weekend') return followsWeekendPreposition(before);
  // The "in" of "in March last year" is the date's own, unlike that of "voted in last year".
  return grain === 'day' ? followsOn(before) : followsIn(before) && !/^(?:this|last|next) /.test(words);
}

/** What goes before the date, or null if no choice is sure to be grammatical. */
export function leadIn(period: Period, slot: Slot): string | null {
  const { modifier, before, after } = slot;
  const preposition = period.grain === 'day' || period.grain === 'weekend' ? 'on ' : 'in ';
  if (/ (?:of|on|in) $/.test(modifier)) return modifier;
  if (followsDeterminer(before) || followsObjectVerb(before)) return null;
  const isSubject = (before.trim() === '' || opensClause(before)) && precedesVerb(after);
  const isLed = isSubject || hasPreposition(period, slot);
  if (/^(?:about|around|roughly) $/.test(modifier)) return isLed ? 'about ' : `${preposition}about `;
  // "In late 2018", but "later in 2018" and "late on 8 March 2019".
  const isAdjective = /^(?:early|mid|late)[ -]$/.test(modifier) && !/^(?:day|week|weekend|Q\d)$/.test(period.grain);
  if (modifier && !isAdjective) return modifier + preposition;
  if (isLed) return modifier;
  return followsParticle(before) && !followsStrandedPreposition(before) ? null : preposition + modifier;
}
