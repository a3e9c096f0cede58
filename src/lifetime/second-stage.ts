import fitted from '../../models/second-stage.json' with { type: 'json' };
import { lifetimeChances } from './chances.ts';
import { LIFETIMES, type Lifetime } from './classes.ts';
import type { Features } from './page-context.ts';

/** For each feature, what it adds to the logit of each class. */
const WEIGHTS: Record<string, number[]> = fitted;

/** The network's own view, as features: their weights calibrate it. */
export function ownFeatures(own: Lifetime): Features {
  const features: Features = { bias: 1 };
  for (const name of LIFETIMES) features[name] = Math.log(own[name] + 0.01) / 2 + 1;
  return features;
}

/** Corrects what the network made of the bare text, by what the sentence's dates and page say. */
export function refine(own: Lifetime, context: Features): Lifetime {
  const features = Object.entries({ ...ownFeatures(own), ...context });
  return lifetimeChances(
    LIFETIMES.map((name, column) =>
      features.reduce(
        (logit, [feature, value]) => logit + value * (WEIGHTS[feature]?.[column] ?? 0),
        Math.log(own[name]),
      ),
    ),
  );
}
