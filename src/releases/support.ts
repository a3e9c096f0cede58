// What a release's entry means on a given day.
import { type Day, formatDate } from '../calendar/index.ts';
import type { Release, Support } from './types.ts';

/** The last day of support, if the table has it. */
export function lastSupportedDay({ ends }: Support): Day | null {
  return ends === 'ended' || ends === 'unknown' ? null : ends;
}

/** The same, but for support that ended on an unrecorded day: it had ended by the day of the table. */
export function endOfSupport(support: Support): Day | null {
  return support.endedBy ?? lastSupportedDay(support);
}

export function hasEnded(support: Support, today: Day): boolean {
  return support.ends === 'ended' || (lastSupportedDay(support) ?? today) < today;
}

const month = (day: Day): string => formatDate(day.slice(0, 7));

/** "Support for Python 3.6 ended in December 2021." Null if the table knows of no end. */
export function supportNote(release: Release, today: Day): string | null {
  const { name, ends, extended } = release;
  if (ends === 'unknown') return null;
  const subject = `${extended ? 'Standard support' : 'Support'} for ${name}`;
  if (ends === 'ended') return `${subject} has ended.`;
  if (!hasEnded(release, today)) return `${subject} ends in ${month(ends)}.`;
  const isExtended = extended !== undefined && extended !== 'unknown' && extended >= today;
  return `${subject} ended in ${month(ends)}${isExtended ? `; extended support runs until ${month(extended)}` : ''}.`;
}
