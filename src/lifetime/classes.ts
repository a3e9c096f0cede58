export const SHORT_LIFETIMES = ['hours', 'days', 'weeks', 'months'] as const;
export const LIFETIMES = [...SHORT_LIFETIMES, 'years', 'lasting', 'none'] as const;
export const ORIENTATIONS = ['past', 'present', 'future', 'atemporal'] as const;
/** A sentence has no claim, has one only in passing, or has one as its main point. */
export const ROLES = ['none', 'aside', 'main'] as const;

/** The ages, in days, that part the classes of a claim's life: the four short lifetimes, then 2, 4, 10 and 25 years. */
export const LIFE_EDGES = [0.1, 1, 10, 42, 365, 730, 1460, 3650, 9125] as const;

export type LifetimeClass = (typeof LIFETIMES)[number];
export type Orientation = (typeof ORIENTATIONS)[number];

/** The chance of each class; the values sum to 1. */
export type Lifetime = Record<LifetimeClass, number>;
export type OrientationScores = Record<Orientation, number>;
export type RoleChances = Record<(typeof ROLES)[number], number>;

/** The chance that a sentence expires within a year. */
export function shortLived(lifetime: Lifetime): number {
  return lifetime.hours + lifetime.days + lifetime.weeks + lifetime.months;
}

/** The chance that a sentence expires within ten years. */
export function perishable(lifetime: Lifetime): number {
  return shortLived(lifetime) + lifetime.years;
}
