import { lazy } from '../lazy.ts';
import { findCandidates } from './candidates.ts';
import { shortLived } from './classes.ts';
import { loadNetwork, type ModelLoader, type Network } from './network.ts';
import { chancesOf, type Prediction } from './outputs.ts';
import { createTokeniser } from './tokeniser.ts';

/** The encoder reads a sentence only if the screen's doubt is above this. */
const MAX_DOUBT = 0.3;

/** How near the screen is to the lines that decide what a user sees. */
export function doubt({ logits, candidates }: Prediction): number {
  const { role, lifetime } = chancesOf(logits);
  const spread = (chance: number): number => chance * (1 - chance);
  const ofWords = Math.max(0, ...candidates.map(({ chance }) => spread(chance)));
  return spread(role.main) + ofWords + spread(shortLived(lifetime)) / 2;
}

export function createClassifier(load: ModelLoader, maxDoubt = MAX_DOUBT): (text: string) => Promise<Prediction> {
  const tokeniser = lazy(async () => createTokeniser(new TextDecoder().decode(await load('vocabulary.txt'))));
  const screen = lazy(() => loadNetwork('screen', load));
  const encoder = lazy(() => loadNetwork('encoder', load));

  return async (text) => {
    const [tokenise, glance] = await Promise.all([tokeniser(), screen()]);
    const { ids, words } = tokenise(text);
    const predict = async (network: Network): Promise<Prediction> => {
      const { sentence, pieces } = await network(ids);
      return { logits: Array.from(sentence), candidates: findCandidates(text, words, pieces) };
    };
    const glanced = await predict(glance);
    return doubt(glanced) > maxDoubt ? predict(await encoder()) : glanced;
  };
}
