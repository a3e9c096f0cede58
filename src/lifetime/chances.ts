import { LIFETIMES, type Lifetime, ORIENTATIONS, type OrientationScores } from './classes.ts';

function softmax<Name extends string>(names: readonly Name[], logits: readonly number[]): Record<Name, number> {
  const top = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  const chances = {} as Record<Name, number>;
  names.forEach((name, index) => {
    chances[name] = (weights[index] ?? 0) / total;
  });
  return chances;
}

export function lifetimeChances(logits: readonly number[]): Lifetime {
  return softmax(LIFETIMES, logits.slice(0, LIFETIMES.length));
}

export function orientationChances(logits: readonly number[]): OrientationScores {
  return softmax(ORIENTATIONS, logits.slice(LIFETIMES.length));
}

export function likeliest<Name extends string>(chances: Record<Name, number>, among: readonly Name[]): Name {
  return among.reduce((best, name) => (chances[name] > chances[best] ? name : best));
}
