import fitted from '../../models/second-stage.json' with { type: 'json' };
import { perishable, shortLived } from './classes.ts';
import { type Chances, chancesOf, type Prediction } from './outputs.ts';
import type { Features } from './page-context.ts';

/** For each feature, what it adds to each of a sentence's logits. */
const WEIGHTS: Record<string, number[]> = fitted;

const logOdds = (chance: number): number => Math.log((chance + 0.01) / (1.01 - chance)) / 2;

/** The network's own view, as features: their weights calibrate it, and let its heads check each other. */
export function ownFeatures({ role, lifetime }: Chances, { candidates }: Prediction): Features {
  return {
    bias: 1,
    main: logOdds(role.main),
    aside: logOdds(role.aside),
    short: logOdds(shortLived(lifetime)),
    perishable: logOdds(perishable(lifetime)),
    words: logOdds(candidates[0]?.chance ?? 0),
  };
}

/** Corrects what the network made of the bare text, by what the sentence's dates and page say. */
export function refine(logits: readonly number[], features: Features): Chances {
  const corrected = [...logits];
  for (const [name, value] of Object.entries(features)) {
    WEIGHTS[name]?.forEach((weight, column) => {
      corrected[column] = (corrected[column] ?? 0) + value * weight;
    });
  }
  return chancesOf(corrected);
}
