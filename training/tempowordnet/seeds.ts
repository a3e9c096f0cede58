import type { Orientation } from '../../src/lifetime/classes.ts';
import type { PartOfSpeech, Synset, WordNet } from './wordnet.ts';

/** Tables 2 and 5 of Dias et al., as lemma.part-of-speech.sense. */
const SEEDS: Record<Orientation, string> = {
  past: `past.n.1 past.n.2 past.a.1 past.a.2 yesterday.n.1 yesterday.n.2 yesterday.r.1 yesterday.r.2 commemorate.v.2
    previously.r.1`,
  present: `present.n.1 present.a.1 present.a.2 now.n.1 now.r.3 nowadays.r.1 today.n.1 ongoing.a.1 existing.a.1
    current.a.1`,
  future: `future.n.1 future.a.1 future.a.2 tomorrow.n.1 tomorrow.n.2 tomorrow.r.1 predict.v.1 expected.a.1
    prophesy.v.1 aforethought.a.1`,
  // The paper lists Okinawa as an adverb; WordNet has only the noun.
  atemporal: `mixing_bowl.n.1 freshen.v.2 carnation.n.2 chadian.a.1 wren_warbler.n.1 brainsick.a.1 estriol.n.1
    theology.n.2 unexpectedly.r.1 jabber.n.1 human_waste.n.1 cruciferous.a.1 pet_sitter.n.1 trombicula.n.1 drum.v.1
    dateline.n.1 shot.n.11 okinawa.n.1 chatter.v.1 polecat.n.2 foster_home.n.1 lymph_node.n.1 arabian_sea.n.1
    semanticist.n.1 strauss.n.3 doric_order.n.1 reptantia.n.1 belt.v.2 half_dollar.n.1
    staggered_board_of_directors.n.1`,
};

export type Labelled = ReadonlyMap<Synset, Orientation>;

export function seedsOf(wordNet: WordNet, orientations: readonly Orientation[]): Labelled {
  const seeds = new Map<Synset, Orientation>();
  for (const orientation of orientations) {
    for (const seed of SEEDS[orientation].split(/\s+/)) {
      const [lemma = '', pos, rank] = seed.split('.');
      const sense = wordNet.senses(lemma, pos as PartOfSpeech)[Number(rank) - 1];
      if (!sense) throw new Error(`WordNet has no sense ${seed}.`);
      seeds.set(sense.synset, orientation);
    }
  }
  return seeds;
}
