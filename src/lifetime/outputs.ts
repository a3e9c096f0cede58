// What the networks answer of a sentence. training/model/heads.py lays out the same heads.
import type { ClaimKind } from '../claims/kinds/index.ts';
import type { Span } from '../text/span.ts';
import { LIFETIMES, type Lifetime, ORIENTATIONS, type OrientationScores, ROLES, type RoleChances } from './classes.ts';

/** Words that may be a claim. */
export interface Candidate extends Span {
  kind: ClaimKind;
  /** That they are a claim. */
  chance: number;
}

export interface Prediction {
  /** The heads of `Chances`, in order. */
  logits: number[];
  /** The most important first. They never overlap. */
  candidates: Candidate[];
}

export interface Chances {
  lifetime: Lifetime;
  orientation: OrientationScores;
  role: RoleChances;
  /** How long the main claim lasts, if there is one: a chance for each span of `LIFE_EDGES`, then for "longer". */
  life: number[];
}

export function softmax(logits: ArrayLike<number>, start: number, end: number): number[] {
  const weights: number[] = [];
  let total = 0;
  // A logit is never large enough to overflow a double.
  for (let index = start; index < end; index++) total += weights[index - start] = Math.exp(logits[index] ?? 0);
  return weights.map((weight) => weight / total);
}

export function chancesOf(logits: readonly number[]): Chances {
  let read = 0;
  const head = <Name extends string>(names: readonly Name[]): Record<Name, number> => {
    const chances = softmax(logits, read, read + names.length);
    read += names.length;
    const named = {} as Record<Name, number>;
    for (const [index, name] of names.entries()) named[name] = chances[index] ?? 0;
    return named;
  };
  return {
    lifetime: head(LIFETIMES),
    orientation: head(ORIENTATIONS),
    role: head(ROLES),
    life: softmax(logits, read, logits.length),
  };
}

export function likeliest<Name extends string>(chances: Record<Name, number>, among: readonly Name[]): Name {
  return among.reduce((best, name) => (chances[name] > chances[best] ? name : best));
}
