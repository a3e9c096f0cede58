// Named releases of software, and when their support ends. See docs/versions.md.
import { findNamings, type Naming } from './names.ts';
import { compareVersions, lookUp } from './table.ts';
import type { NamedRelease } from './types.ts';
import { usageOf } from './usage.ts';

export { findReleasesInCode } from './code.ts';
export { hasEnded, lastSupportedDay, supportNote } from './support.ts';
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
