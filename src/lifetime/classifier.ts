import { lazy } from '../lazy.ts';
import { lifetimeChances } from './chances.ts';
import { perishable, shortLived } from './classes.ts';
import { createNetwork, type Logits } from './network.ts';
import { createTokeniser } from './tokeniser.ts';

/** Gives the bytes of a file in models/. */
export type ModelLoader = (file: string) => Promise<Uint8Array>;

/** The encoder reads a sentence only if the screen's doubt is above this. */
const MAX_DOUBT = 0.12;

/** How near the screen is to either line that decides a highlight: within a year, and within ten. */
export function doubt(logits: Logits): number {
  const lifetime = lifetimeChances(logits);
  const spread = (chance: number): number => chance * (1 - chance);
  return spread(shortLived(lifetime)) + 0.5 * spread(perishable(lifetime));
}

export function createClassifier(load: ModelLoader): (text: string) => Promise<Logits> {
  const tokeniser = lazy(async () => createTokeniser(new TextDecoder().decode(await load('vocabulary.txt'))));
  const screen = lazy(async () => createNetwork(await load('screen.onnx')));
  const encoder = lazy(async () => createNetwork(await load('encoder.onnx')));

  return async (text) => {
    const [tokenise, glance] = await Promise.all([tokeniser(), screen()]);
    const tokens = tokenise(text);
    const logits = await glance(tokens);
    return doubt(logits) > MAX_DOUBT ? (await encoder())(tokens) : logits;
  };
}
