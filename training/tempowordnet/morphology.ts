import { PARTS_OF_SPEECH, type PartOfSpeech, type Sense, type WordNet } from './wordnet.ts';

/** WordNet's rules of detachment (morphy(7)), each as "ending>replacement". */
const ENDINGS: Record<PartOfSpeech, string[]> = {
  n: ['s>', 'ses>s', 'xes>x', 'zes>z', 'ches>ch', 'shes>sh', 'men>man', 'ies>y'],
  v: ['s>', 'ies>y', 'es>', 'ed>e', 'ed>', 'ing>e', 'ing>'],
  a: ['er>', 'est>', 'er>e', 'est>e'],
  r: [],
};

function lemmasOf(wordNet: WordNet, form: string, pos: PartOfSpeech): string[] {
  const irregular = wordNet.irregular(form, pos);
  if (irregular.length > 0) return [form, ...irregular];
  const regular = ENDINGS[pos].flatMap((rule) => {
    const [ending = '', replacement] = rule.split('>');
    return form.endsWith(ending) ? form.slice(0, -ending.length) + replacement : [];
  });
  return [form, ...regular];
}

/** Every sense that a word as written can have, the most frequent first. */
export function sensesOf(wordNet: WordNet, form: string): Sense[] {
  return PARTS_OF_SPEECH.flatMap((pos) =>
    [...new Set(lemmasOf(wordNet, form, pos))].flatMap((lemma) => wordNet.senses(lemma, pos)),
  ).sort((a, b) => b.count - a.count);
}
