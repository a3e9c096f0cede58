import { type Lifetime, shortLived } from './classes.ts';

export type Features = Record<string, number>;

/** The share of claims on real pages that last under a year, and from one to ten. */
const USUAL = { short: 0.18, years: 0.13 };
/** A page's mean is drawn towards the usual one, as if by this many more sentences. */
const PRIOR_SENTENCES = 3;
const NEIGHBOURS = [-2, -1, 1, 2];

type Sums = typeof USUAL & { claims: number };

/** Headings and fragments make no claim, so they say nothing about their page. */
function sum(lifetimes: readonly (Lifetime | undefined)[]): Sums {
  const sums = { short: 0, years: 0, claims: 0 };
  for (const lifetime of lifetimes) {
    if (!lifetime) continue;
    sums.short += shortLived(lifetime);
    sums.years += lifetime.years;
    sums.claims += 1 - lifetime.none;
  }
  return sums;
}

/** Zero for usual text, and for none at all. */
function excess(sums: Sums, name: keyof typeof USUAL, prior: number): number {
  return Math.log((sums[name] + prior * USUAL[name]) / (sums.claims + prior) / USUAL[name]);
}

/** For each sentence, how perishable the rest of its page and its neighbours are. */
export function pageContext(lifetimes: readonly (Lifetime | undefined)[]): (index: number) => Features {
  const page = sum(lifetimes);
  return (index) => {
    const own = sum([lifetimes[index]]);
    const rest = { short: page.short - own.short, years: page.years - own.years, claims: page.claims - own.claims };
    const near = sum(NEIGHBOURS.map((step) => lifetimes[index + step]));
    return {
      pageShort: excess(rest, 'short', PRIOR_SENTENCES),
      pageYears: excess(rest, 'years', PRIOR_SENTENCES),
      nearShort: excess(near, 'short', 1),
      nearYears: excess(near, 'years', 1),
    };
  };
}
