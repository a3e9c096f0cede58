// Where in a history a sentence begins, or which revisions to read next to find out. Places count back from the
// revision shown, which is 0. Plain bisection would take the end of any vandalism for the beginning.
import { type Day, daysBetween } from '../../calendar/index.ts';
import { BATCH, type Listing, type Revision } from './revisions.ts';

/** What a revision's text says of the sentence. It `differs` if it holds another version of it. */
export type Sighting = 'holds' | 'differs' | 'absent' | 'hidden';

export interface Bisection {
  /** The oldest revision known to hold the sentence. */
  edge: number;
  /** The next older one known not to, or the length of the list. Once `wanted` is empty, any between are hidden. */
  before: number;
  /** The places still to read, most useful first. */
  wanted: number[];
}

/**
 * The most days for which a sentence can be gone or altered and still be the same one when it is back. After longer it
 * begins again, as when a bridge is closed a second time. Signs of vandalism allow more.
 */
const LONGEST_GAP = { plain: 100, exactRevert: 183, repair: 730 };
/** A revision with less than this share of the later text was blanked. */
const BLANKED = 0.25;
/** An answer is checked against as many more revisions as one request holds, on each side, and at least these. */
const FEWEST_CHECKS = 3;
const LOOK_BACK = [3, 7, 15];
/** In bytes. */
const SHORTEST_SENTENCE = 15;
const REMOVALS = { most: 3, within: 500 };

/** `readings` are by hash, so a revert is known to hold whatever the revision that it restored holds. */
export function bisect({ listed, isComplete }: Listing, readings: ReadonlyMap<string, Sighting>): Bisection {
  const read = listed.map(({ hash }) => (hash === null ? 'hidden' : readings.get(hash)));
  const { edge, limit, doubts } = findEdge(listed, read);
  const unread = (places: number[]): number[] => places.filter((place) => place < limit && !read[place]);
  const found = read.findIndex((reading, place) => place > edge && reading && reading !== 'hidden');
  const before = found < 0 ? read.length : found;

  const between = unread(range(edge + 1, before));
  // With no older end known, the oldest revision tells soonest whether the list must be longer.
  const oldest = found < 0 ? between.splice(-1) : [];
  const narrowing = [...oldest, ...middlesFirst(between, BATCH.revisions)];
  if (narrowing.length > 0 || (found < 0 && !isComplete)) return { edge, before, wanted: narrowing };

  // The sentence may have been taken out and put back, or have given way to another and come round again.
  const perRequest = Math.floor(BATCH.bytes / (listed[0]?.size || 1));
  const checks = Math.min(Math.max(perRequest, FEWEST_CHECKS), BATCH.revisions);
  const earlier = [...range(before, before + checks), ...LOOK_BACK.map((step) => before + step)];
  const later = [
    ...beforeReturns(listed, edge),
    ...longestStanding(listed, edge),
    ...middlesFirst(range(0, edge), checks),
  ];
  return { edge, before, wanted: unread([...doubts, ...beforeRemovals(listed, edge), ...earlier, ...later]) };
}

interface Edge {
  edge: number;
  /** The place of a revision that shows a gap too long to bridge. Nothing beyond it counts. */
  limit: number;
  /** For each gap that was bridged, the place that would show it to be too long. */
  doubts: number[];
}

function findEdge(revisions: readonly Revision[], read: (Sighting | undefined)[]): Edge {
  const oldestPlace = new Map(revisions.map(({ hash }, place) => [hash, place]));
  const doubts: number[] = [];
  let edge = 0;
  const isLongBefore = (place: number): boolean => {
    const [revision, restored] = [revisions[place], revisions[edge]];
    if (!revision || !restored) return false;
    const isRepair = restored.isUndo || revision.size < restored.size * BLANKED;
    const isExactRevert = (oldestPlace.get(restored.hash) ?? edge) > place;
    const gap = isRepair ? 'repair' : isExactRevert ? 'exactRevert' : 'plain';
    return daysBetween(revision.day, restored.day) > LONGEST_GAP[gap];
  };
  let isInGap = false;
  for (const [place, sighting] of read.entries()) {
    if (sighting === 'holds') {
      const doubt = isInGap ? range(edge + 1, place).find(isLongBefore) : undefined;
      if (doubt !== undefined) doubts.push(doubt);
      [edge, isInGap] = [place, false];
    } else if (sighting === 'differs' || sighting === 'absent') {
      if (isLongBefore(place)) return { edge, limit: place, doubts };
      isInGap = true;
    }
  }
  return { edge, limit: read.length, doubts };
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

/** The revisions before the latest edits that put back exactly as much as another had taken out, long before. */
function beforeReturns(revisions: readonly Revision[], edge: number): number[] {
  const returns = new Map<number, { place: number; day: Day }>();
  const places: number[] = [];
  for (const [place, { size, day }] of revisions.slice(0, edge).entries()) {
    const growth = size - (revisions[place + 1]?.size ?? size);
    const back = returns.get(-growth);
    if (growth >= SHORTEST_SENTENCE) returns.set(growth, { place, day });
    else if (back && daysBetween(day, back.day) > LONGEST_GAP.plain) places.push(back.place + 1);
  }
  return places.slice(0, REMOVALS.most);
}

/** A gap of few edits and many years would slip between samples that are spread by edits. */
function longestStanding(revisions: readonly Revision[], edge: number): number[] {
  const [longest] = range(1, Math.max(1, edge))
    .map((place) => ({ place, days: daysBetween(revisions[place]?.day ?? '', revisions[place - 1]?.day ?? '') }))
    .sort((one, other) => other.days - one.days);
  return longest && longest.days > LONGEST_GAP.plain ? [longest.place] : [];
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
