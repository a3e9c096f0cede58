import { lazy } from '../lazy.ts';
import { findCandidates } from './candidates.ts';
import { shortLived } from './classes.ts';
import { loadNetwork, type ModelLoader, type Network } from './network.ts';
import { chancesOf, type Prediction } from './outputs.ts';
import { createTokeniser } from './tokeniser.ts';

/** The chances near enough to a line that decides what a user sees for the encoder to have the last word. */
const UNSURE = { words: [0.13, 0.55], main: [0.3, 0.75], shortLived: [0.35, 0.55] } as const;

export function isUnsure({ logits, candidates }: Prediction): boolean {
  const { role, lifetime } = chancesOf(logits);
  const within = (chance: number, [low, high]: readonly [number, number]): boolean => chance > low && chance < high;
  return (
    candidates.some(({ chance }) => within(chance, UNSURE.words)) ||
    within(role.main, UNSURE.main) ||
    within(shortLived(lifetime), UNSURE.shortLived)
  );
}

export interface Classifier {
  /** The screen's answer, or null if it is unsure. */
  glance(text: string): Promise<Prediction | null>;
  /** The encoder's answer, which takes over ten times as long. */
  study(text: string): Promise<Prediction>;
}

export function createClassifier(load: ModelLoader): Classifier {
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
      return isUnsure(prediction) ? null : prediction;
    },
    study: (text) => predict(text, encoder()),
  };
}
