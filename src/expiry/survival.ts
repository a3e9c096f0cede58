import { LIFESPANS, type Lifetime } from '../lifetime/classes.ts';

/** The chance that a sentence is out of date at an age in days. A class expires evenly on a log scale. */
export function chanceAt(lifetime: Lifetime, age: number): number {
  let chance = 0;
  for (const [name, from, to] of LIFESPANS) {
    if (age > from) chance += lifetime[name] * Math.min(1, Math.log(age / from) / Math.log(to / from));
  }
  return chance;
}

/** The age in days at which that chance reaches `threshold`, or null if it never does. */
export function ageAt(lifetime: Lifetime, threshold: number): number | null {
  let needed = threshold;
  for (const [name, from, to] of LIFESPANS) {
    if (lifetime[name] > needed) return from * (to / from) ** (needed / lifetime[name]);
    needed -= lifetime[name];
  }
  return null;
}
