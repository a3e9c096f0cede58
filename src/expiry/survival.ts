import type { Lifetime } from '../lifetime/classes.ts';

/** The ages, in days, between which each class goes out of date; within one, evenly on a log scale. */
const SPANS = [
  ['hours', 0.1, 1],
  ['days', 1, 10],
  ['weeks', 10, 42],
  ['months', 42, 365],
  ['years', 365, 3650],
] as const;

/** The chance that a sentence is out of date at an age in days. */
export function chanceAt(lifetime: Lifetime, age: number): number {
  let chance = 0;
  for (const [name, from, to] of SPANS) {
    if (age > from) chance += lifetime[name] * Math.min(1, Math.log(age / from) / Math.log(to / from));
  }
  return chance;
}

/** The age in days at which that chance reaches `threshold`, or null if it never does. */
export function ageAt(lifetime: Lifetime, threshold: number): number | null {
  let needed = threshold;
  for (const [name, from, to] of SPANS) {
    if (lifetime[name] > needed) return from * (to / from) ** (needed / lifetime[name]);
    needed -= lifetime[name];
  }
  return null;
}
