import { LIFE_EDGES } from '../lifetime/classes.ts';

/** For each span of LIFE_EDGES, the chance that a sentence goes out of date within it. The rest is "never". */
export type Hazard = readonly number[];

const SPANS = LIFE_EDGES.slice(1).map((to, index) => ({ from: LIFE_EDGES[index] ?? 0, to }));

/** The chance that a sentence is out of date at an age in days. A span's chance is spread evenly on a log scale. */
export function chanceAt(hazard: Hazard, age: number): number {
  let chance = 0;
  for (const [index, { from, to }] of SPANS.entries()) {
    if (age > from) chance += (hazard[index] ?? 0) * Math.min(1, Math.log(age / from) / Math.log(to / from));
  }
  return chance;
}

/** The age in days at which that chance reaches `threshold`, or null if it never does. */
export function ageAt(hazard: Hazard, threshold: number): number | null {
  let needed = threshold;
  for (const [index, { from, to }] of SPANS.entries()) {
    const chance = hazard[index] ?? 0;
    if (chance > needed) return from * (to / from) ** (needed / chance);
    needed -= chance;
  }
  return null;
}
