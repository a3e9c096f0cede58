// Whether a month or day with no year means one occasion, near the day of writing.
import { findVerbs } from '../../time/verbs.ts';
import { contains, endsWith } from '../../time/words.ts';
import { hasItsWeekday, type Spot } from '../spot.ts';

const recurs = contains('(?:each|every) (?:[a-z\\d]+ )?(?:year|month)s?|annually|yearly');
const ARRANGING = /^(?:held|hosted|offered|organi[sz]ed|celebrated|observed|followed|based|located|paid)$/;
const followsTopic = endsWith('(?:speaking|talking|thinking|dreaming|fond|month) of');
export const IN_SUPPOSITION =
  /\b(?:if|whenever|imagine|suppose|someone|somebody|anyone|let's say|say (?:that|you)|for example:)(?![a-z])(?:[^,;:]|,(?=\d))*$/;
/** Days that go on naming one event for years after it. */
const EVENTS = ['2001-09-11', '2021-01-06', '2023-10-07'];

function namesEvent({ period }: Spot): boolean {
  return period?.grain === 'day' && EVENTS.some((day) => day < period.first && day.slice(4) === period.first.slice(4));
}

/** "They are sessions held on 14 October" has no past tense. */
function isParticiple({ before, clause }: Spot): boolean {
  const [main, last] = findVerbs(before).slice(-2);
  return !clause.fronted && last !== undefined && main?.tense === 'present' && ARRANGING.test(clause.verb);
}

/** Only an event told in the past, or a deadline, is sure to mean one year and not every year. */
export function isOneOccasion(spot: Spot): boolean {
  const { mention, before, after, clause, text, end } = spot;
  const { tense, direction, loose, ends } = mention;
  // "It is open until 30 September" may be so every year, and "the worst fall in May since 1990" compares Mays.
  const opensName = !clause.fronted && /^ \p{Lu}\p{Ll}/u.test(text.slice(end, end + 3));
  if (opensName || recurs(before + after) || /^ (?:of|since) /.test(after) || IN_SUPPOSITION.test(before)) return false;
  if (hasItsWeekday(spot)) return true;
  if (followsTopic(before) || namesEvent(spot)) return false;
  if (
    (ends && tense !== 'present' && (tense !== 'timetable' || /^(?:is|are) /.test(clause.verb))) ||
    (tense === 'perfect' && before.endsWith('since '))
  )
    return true;
  return tense === 'past' && direction === 'back' && !loose && !isParticiple(spot);
}
