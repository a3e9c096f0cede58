import type { RoleChances } from './classes.ts';

export type Features = Record<string, number>;

/** The share of sentences with a main claim: on a page of lasting facts, and over all pages. */
const [QUIET, USUAL] = [0.1, 0.22];
/** A page's share is drawn towards the usual one, as if by this many more sentences. */
const PRIOR_SENTENCES = 3;
const NEIGHBOURS = [-2, -1, 1, 2];

/** Never below zero: a plain claim on a page of lasting facts is still a claim. */
function excess(claims: number, sentences: number, prior: number): number {
  return Math.max(0, Math.log((claims + prior * USUAL) / (sentences + prior) / QUIET));
}

/** For each sentence, how full of claims the rest of its page and its neighbours are. */
export function pageContext(roles: readonly (RoleChances | undefined)[]): (index: number) => Features {
  const sum = (some: readonly RoleChances[]): number => some.reduce((total, { main }) => total + main, 0);
  const known = roles.filter((role) => role !== undefined);
  const onPage = sum(known);
  return (index) => {
    const near = NEIGHBOURS.flatMap((step) => roles[index + step] ?? []);
    return {
      pageClaims: excess(onPage - (roles[index]?.main ?? 0), known.length - 1, PRIOR_SENTENCES),
      nearClaims: excess(sum(near), near.length, 1),
    };
  };
}
