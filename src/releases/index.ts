// Named releases of software, and when their support ends. See docs/versions.md.
import { type Day, formatDate } from '../calendar/index.ts';
import { findNamings, type Naming } from './names.ts';
import { compareVersions, lookUp } from './table.ts';
import type { NamedRelease, Release, Support } from './types.ts';
import { usageOf } from './usage.ts';

export { findReleasesInCode } from './code.ts';
export type { NamedRelease, Release, Support, Usage } from './types.ts';

/** In "Use Python 2.7 or Python 3", the reader has a newer choice. */
function hasNewerChoice({ product, version }: Naming, namings: readonly Naming[]): boolean {
  return namings.some((other) => other.product === product && compareVersions(product, other.version, version) > 0);
}

/** Each release that a sentence names and the table knows, in order. A list of versions counts as its highest. */
export function findReleases(text: string): NamedRelease[] {
  const namings = findNamings(text);
  return namings.flatMap((naming) => {
    const { product, version, start, end } = naming;
    const release = lookUp(product, version);
    if (!release) return [];
    const usage = usageOf(text, naming);
    return [{ ...release, start, end, usage: usage === 'use' && hasNewerChoice(naming, namings) ? 'mention' : usage }];
  });
}

/** The last day of support, if the table has it. */
export function lastSupportedDay({ ends }: Support): Day | null {
  return ends === 'ended' || ends === 'unknown' ? null : ends;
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
