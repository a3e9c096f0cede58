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

export interface Classifier {
  /** The screen's answer, or null if it is unsure. */
  glance(text: string): Promise<Prediction | null>;
  /** The encoder's answer, which takes over ten times as long. */
  study(text: string): Promise<Prediction>;
}

export function createClassifier(load: ModelLoader, maxDoubt = MAX_DOUBT): Classifier {
  const tokeniser = lazy(async () => createTokeniser(new TextDecoder().decode(await load('vocabulary.txt'))));
  const screen = lazy(() => loadNetwork('screen', load));
  const encoder = lazy(() => loadNetwork('encoder', load));

  async function predict(text: string, loading: Promise<Network>): Promise<Prediction> {
    const [tokenise, network] = await Promise.all([tokeniser(), loading]);
    const { ids, words } = tokenise(text);
    const { sentence, pieces } = await network(ids);
    return { logits: Array.from(sentence), candidates: findCandidates(text, words, pieces) };
  }

  return {
    async glance(text) {
      const prediction = await predict(text, screen());
      return doubt(prediction) > maxDoubt ? null : prediction;
    },
    study: (text) => predict(text, encoder()),
  };
}
