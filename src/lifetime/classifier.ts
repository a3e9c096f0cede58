import { lazy } from '../lazy.ts';
import { lifetimeChances } from './chances.ts';
import { perishable, shortLived } from './classes.ts';
import { type Logits, loadNetwork, type ModelLoader } from './network.ts';
import { createTokeniser } from './tokeniser.ts';

/** The encoder reads a sentence only if the screen's doubt is above this. It then reads about a quarter of them. */
const MAX_DOUBT = 0.24;

/** How near the screen is to either line that decides a highlight: within a year, and within ten. */
function doubt(logits: Logits): number {
  const lifetime = lifetimeChances(logits);
  const spread = (chance: number): number => chance * (1 - chance);
  return spread(shortLived(lifetime)) + spread(perishable(lifetime));
}

export function createClassifier(load: ModelLoader): (text: string) => Promise<Logits> {
  const tokeniser = lazy(async () => createTokeniser(new TextDecoder().decode(await load('vocabulary.txt'))));
  const screen = lazy(() => loadNetwork('screen', load));
  const encoder = lazy(() => loadNetwork('encoder', load));

  return async (text) => {
    const [tokenise, glance] = await Promise.all([tokeniser(), screen()]);
    const tokens = tokenise(text);
    const logits = await glance(tokens);
    return doubt(logits) > MAX_DOUBT ? (await encoder())(tokens) : logits;
  };
}
