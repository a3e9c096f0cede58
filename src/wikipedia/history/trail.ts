import { type Presence, presenceOf, type RevisionText, type TrackedSentence } from '../matching/tracked.ts';
import { diffUrl, type WikiSite } from '../site.ts';
import type { Edit, SentenceOrigin } from '../types.ts';
import { type Bisection, bisect, type Sighting } from './bisect.ts';
import type { Listing, Revision } from './revisions.ts';

export interface Step {
  /** The best answer so far. */
  origin: SentenceOrigin;
  /** If the answer is unfinished and no revision is wanted, the list is too short. */
  wanted: Revision[];
}

/** Old pages of the list are fetched only when needed, which includes looking a little past a sentence's beginning. */
const MARGIN = 20;

/** What the revisions read so far say of one sentence. */
export class Trail {
  #tracked: TrackedSentence;
  #site: WikiSite;
  #presence = new Map<string, Presence | 'hidden'>();

  constructor(tracked: TrackedSentence, site: WikiSite) {
    this.#tracked = tracked;
    this.#site = site;
  }

  note({ hash }: Revision, text: RevisionText | null): void {
    if (hash !== null) this.#presence.set(hash, text ? presenceOf(this.#tracked, text) : 'hidden');
  }

  step(listing: Listing): Step {
    const { listed: revisions, isComplete } = listing;
    const isSettled = ({ wanted, before }: Bisection): boolean =>
      wanted.length === 0 && (isComplete || before + MARGIN < revisions.length);
    const editAt = ({ edge }: Bisection): Edit => {
      const { id, day } = revisions[edge] as Revision;
      return { day, url: diffUrl(this.#site, id, revisions[edge + 1]?.id) };
    };
    const exact = bisect(listing, this.#readings(['same']));
    const found = editAt(exact);
    // A bound comes from a revision that merely holds the sentence. Its diff is about something else.
    const sighted = { ...found, url: diffUrl(this.#site, (revisions[exact.edge] as Revision).id, undefined) };
    const unfinished = ({ wanted }: Bisection): Step => ({
      origin: { ...sighted, kind: 'unfinished' },
      wanted: wanted.flatMap((place) => revisions[place] ?? []),
    });
    const settled = (origin: SentenceOrigin): Step => ({ origin, wanted: [] });
    if (!isSettled(exact)) return unfinished(exact);

    const previous = revisions[exact.before];
    if (exact.before > exact.edge + 1) return settled({ ...sighted, kind: 'hidden', absentOn: previous?.day ?? null });
    if (!previous?.hash) return settled({ ...found, kind: 'created' });
    const presence = this.#presence.get(previous.hash);
    const similar = bisect(listing, this.#readings(['same', 'reworded']));
    // A sentence that was blanked, or briefly given a wrong number, may have been put back in other words.
    if (presence !== 'reworded' && similar.edge <= exact.edge) {
      return settled({ ...found, kind: presence === 'changed' ? 'changed' : 'added' });
    }
    if (!isSettled(similar)) return unfinished(similar);
    return settled({ ...found, kind: 'reworded', similarSince: editAt(similar) });
  }

  #readings(holding: Presence[]): Map<string, Sighting> {
    const readingOf = (presence: Presence | 'hidden'): Sighting => {
      if (presence === 'hidden' || presence === 'absent') return presence;
      return holding.includes(presence) ? 'holds' : 'differs';
    };
    return new Map(Array.from(this.#presence, ([hash, presence]) => [hash, readingOf(presence)]));
  }
}
