import type { Chances } from '../lifetime/outputs.ts';
import { KINDS } from './kinds/index.ts';
import type { Picked } from './pick.ts';

/** The share of a main claim's priority that it keeps however fresh it is. */
const WHILE_FRESH = 0.6;

/**
 * How much a sentence deserves a check: the chance that it has a claim, by how much a stale one of that kind misleads.
 * `stale` is the chance that its main claim has ended, at its known or likely age.
 */
export function priorityOf({ lead, mainChance, others }: Picked, { role }: Chances, stale: number): number {
  const inPassing = Math.max(0, 1 - role.none - mainChance);
  const weights = [...(lead ? [lead] : []), ...others].map(({ kind }) => KINDS[kind].weight.aside);
  // With no lead, the likeliest words were an old figure.
  const aside = inPassing * Math.max(...weights, lead ? 0 : KINDS['old-figure'].weight.aside);
  const main = lead ? KINDS[lead.kind].weight.main * (WHILE_FRESH * mainChance + (1 - WHILE_FRESH) * stale) : 0;
  return Math.min(1, main + aside);
}
