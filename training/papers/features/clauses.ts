// Subjects, verbs and objects from word order and tags, in place of a dependency parser.
import type { Span } from '../../../src/text/span.ts';
import { at, range } from '../learning/vectors.ts';
import type { Token } from './grammar.ts';

/** The lemmas of a verb, its subject and its object. */
export interface Clause {
  S?: string;
  V?: string;
  O?: string;
}

const has = (token: Token | undefined, ...tags: string[]) => tags.some((tag) => token?.tags.has(tag));
const isNoun = (token?: Token) => has(token, 'Noun') && !has(token, 'Possessive', 'Date');
const isMainVerb = (token?: Token) => has(token, 'Verb') && !has(token, 'Auxiliary', 'Modal', 'Particle');
/** It can stand before the head of a noun phrase. */
const isModifier = (token?: Token) => has(token, 'Determiner', 'Adjective', 'Possessive', 'Value', 'Adverb');

/** The last noun before the verb that no preposition governs: "price" in "the price of oil rose". */
function subjectOf(tokens: readonly Token[], verb: number): string | undefined {
  for (let head = verb - 1; head >= 0; head--) {
    if (!isNoun(tokens[head])) continue;
    let before = head - 1;
    const continues = (token?: Token) => !token?.endsPhrase && (isNoun(token) || isModifier(token));
    while (!has(tokens[head], 'Pronoun') && continues(tokens[before])) before--;
    if (!has(tokens[before], 'Preposition')) return at(tokens, head).lemma;
    head = before;
  }
  return undefined;
}

/** The head of the noun phrase that directly follows the verb. */
function objectOf(tokens: readonly Token[], verb: number): string | undefined {
  let object: string | undefined;
  for (let index = verb + 1; index < tokens.length && !at(tokens, index - 1).endsPhrase; index++) {
    const token = at(tokens, index);
    if (isNoun(token) && has(token, 'Pronoun')) return object ?? token.lemma;
    if (isNoun(token)) object = token.lemma;
    else if (object || !(isModifier(token) || has(token, 'Particle', 'Negative'))) break;
  }
  return object;
}

function clauseAt(tokens: readonly Token[], verb: number): Clause {
  return { S: subjectOf(tokens, verb), V: at(tokens, verb).lemma, O: objectOf(tokens, verb) };
}

/** The clause of the first verb that no relative pronoun or "to" introduces, or else of the first verb. */
export function rootClause(tokens: readonly Token[]): Clause {
  const verbs = range(tokens.length).filter((index) => isMainVerb(tokens[index]));
  const verb = verbs.find((index) => !/^(who|which|to)$/.test(tokens[index - 1]?.word ?? '')) ?? verbs[0];
  return verb === undefined ? {} : clauseAt(tokens, verb);
}

/** The clause whose verb a time expression modifies. There is none for "today's news" or "the class of 2019". */
export function modifiedClause(tokens: readonly Token[], { start, end }: Span): Clause {
  const first = tokens.findLastIndex((token) => token.start <= start);
  const last = tokens.findLastIndex((token) => token.start < end);
  const [previous, final, next] = [tokens[first - 1], tokens[last], tokens[last + 1]];
  const insideNounPhrase = has(previous, 'Determiner', 'Possessive') && !final?.endsPhrase && isNoun(next);
  if (previous?.word === 'of' || /['’]s$/.test(final?.word ?? '') || insideNounPhrase) return {};

  const before = tokens.slice(0, first).findLastIndex(isMainVerb);
  const after = tokens.findIndex((token, index) => index > last && isMainVerb(token));
  const cutOff = before < 0 || tokens.slice(before, first).some((token) => token.endsPhrase);
  const verb = after >= 0 && (cutOff || after === last + 1) ? after : before;
  return verb < 0 ? {} : clauseAt(tokens, verb);
}
