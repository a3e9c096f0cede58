// Where in a history a claim begins, or which revisions to read next to find out. Places count back from the
// revision shown, which is 0. Plain bisection would take the end of any vandalism for the beginning.
import { daysBetween } from '../../calendar/index.ts';
import { BATCH, type Listing, type Revision } from './revisions.ts';

/** What a revision's text says of the claim. It `differs` if it holds another version of it. */
export type Sighting = 'holds' | 'differs' | 'absent' | 'hidden';

export interface Bisection {
  /** The oldest revision known to hold the claim. */
  edge: number;
  /** The next older one known not to, or the length of the list. Once `wanted` is empty, any between are hidden. */
  before: number;
  /** The places still to read, most useful first. */
  wanted: number[];
}

/** Another version that stood for longer than this was no vandalism: the claim began again after it. */
const BRIEF_DAYS = 30;
/** An answer is checked against as many more revisions as one request holds, on each side, and at least these. */
const FEWEST_CHECKS = 3;
const LOOK_BACK = [3, 7, 15];
const REMOVALS = { most: 3, within: 500 };

/** `readings` are by hash, so a revert is known to hold whatever the revision that it restored holds. */
export function bisect({ listed, isComplete }: Listing, readings: ReadonlyMap<string, Sighting>): Bisection {
  const read = listed.map(({ hash }) => (hash === null ? 'hidden' : readings.get(hash)));
  const { edge, limit } = findEdge(listed, read);
  const unread = (places: number[]): number[] => places.filter((place) => place < limit && !read[place]);
  const found = read.findIndex((reading, place) => place > edge && reading && reading !== 'hidden');
  const before = found < 0 ? read.length : found;

  const between = unread(range(edge + 1, before));
  // With no older end known, the oldest revision tells soonest whether the list must be longer.
  const oldest = found < 0 ? between.splice(-1) : [];
  const narrowing = [...oldest, ...middlesFirst(between, BATCH.revisions)];
  if (narrowing.length > 0 || (found < 0 && !isComplete)) return { edge, before, wanted: narrowing };

  // The claim may have been taken out and put back, or have given way to another and come round again.
  const perRequest = Math.floor(BATCH.bytes / (listed[0]?.size || 1));
  const checks = Math.min(Math.max(perRequest, FEWEST_CHECKS), BATCH.revisions);
  const earlier = [...range(before, before + checks), ...LOOK_BACK.map((step) => before + step)];
  const later = middlesFirst(range(0, edge), checks);
  return { edge, before, wanted: unread([...beforeRemovals(listed, edge), ...earlier, ...later]) };
}

/** `limit` is the place of another version that lasted. Nothing beyond it counts. */
function findEdge(revisions: readonly Revision[], read: (Sighting | undefined)[]): { edge: number; limit: number } {
  const oldestPlace = new Map(revisions.map(({ hash }, place) => [hash, place]));
  let edge = 0;
  for (let place = 0; place < read.length; place++) {
    const [revision, newer] = [revisions[place], revisions[edge]];
    if (!revision || !newer) break;
    if (read[place] === 'holds') {
      // All that lies between two identical revisions was reverted.
      edge = oldestPlace.get(revision.hash) ?? place;
      place = edge;
    } else if (read[place] === 'differs' && daysBetween(revision.day, newer.day) > BRIEF_DAYS) {
      return { edge, limit: place };
    }
  }
  return { edge, limit: read.length };
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, step) => start + step);
}

/** The revisions before the latest edits that took out about as much as the edit at `edge` put in. */
function beforeRemovals(revisions: readonly Revision[], edge: number): number[] {
  const sizes = revisions.slice(edge, edge + REMOVALS.within).map(({ size }) => size);
  const growths = sizes.map((size, step) => size - (sizes[step + 1] ?? size));
  const least = Math.max(1, (growths[0] ?? 0) / 2);
  return growths.flatMap((growth, step) => (-growth >= least ? edge + step + 1 : [])).slice(0, REMOVALS.most);
}

/** The middle, then the quarters, then the eighths: reading the first n of them makes an (n + 1)-way split. */
function middlesFirst(places: number[], most: number): number[] {
  const order: number[] = [];
  const parts = [places];
  for (const part of parts) {
    const middle = part.length >> 1;
    const place = part[middle];
    if (place === undefined) continue;
    if (order.push(place) === most) break;
    parts.push(part.slice(0, middle), part.slice(middle + 1));
  }
  return order;
}
