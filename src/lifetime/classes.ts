export const SHORT_LIFETIMES = ['hours', 'days', 'weeks', 'months'] as const;
export const LIFETIMES = [...SHORT_LIFETIMES, 'years', 'lasting', 'none'] as const;
export const ORIENTATIONS = ['past', 'present', 'future', 'atemporal'] as const;

/** The ages, in days, between which each class goes out of date. */
export const LIFESPANS = [
  ['hours', 0.1, 1],
  ['days', 1, 10],
  ['weeks', 10, 42],
  ['months', 42, 365],
  ['years', 365, 3650],
] as const;

export type LifetimeClass = (typeof LIFETIMES)[number];
export type Orientation = (typeof ORIENTATIONS)[number];

/** The chance of each class; the values sum to 1. */
export type Lifetime = Record<LifetimeClass, number>;
export type OrientationScores = Record<Orientation, number>;

/** The chance that a sentence expires within a year. */
export function shortLived(lifetime: Lifetime): number {
  return lifetime.hours + lifetime.days + lifetime.weeks + lifetime.months;
}

/** The chance that a sentence expires within ten years. */
export function perishable(lifetime: Lifetime): number {
  return shortLived(lifetime) + lifetime.years;
}
