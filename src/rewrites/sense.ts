// Logistic regression over a word's neighbours and its clause. It tells the "today" of "arrested today" from that of
// "barns built today", and the "now" of "now employs 40" from that of "now, where was I".
import fitted from '../../models/rewrite-senses.json' with { type: 'json' };
import type { Spot } from './spot.ts';

const WEIGHTS: Record<string, number> = fitted;
const DAY_WORD = /^(?:today|tomorrow|tonight)$/;
export const PRESENT_WORD = /^(?:currently|presently|at present|at the moment|right now|now)$/;
const TOKEN = /[a-z]+|'[a-z]+|\d[\d,.]*|[^\s]/g;
const WINDOW = 8;
/** The chance from which a sense is trusted unread. */
export const SURE = 0.85;
export const EVEN = 0.5;

function tokens(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) => (/^\d/.test(token) ? '0' : token));
}

/** Empty for a word that has only one sense. */
export function senseFeatures({ words, before, after, clause, folded }: Spot): string[] {
  if (!DAY_WORD.test(words) && !PRESENT_WORD.test(words)) return [];
  const [left, right] = [tokens(before).slice(-WINDOW), tokens(after).slice(0, WINDOW)];
  const [previous = '^', next = '$'] = [left.at(-1), right[0]];
  const verb = tokens(clause.verb);
  const place = clause.fronted ? 'before' : 'after';
  const features = [
    'bias',
    `word:${words}`,
    `tense:${clause.tense}`,
    `tense:${clause.tense}:${words}`,
    `tense:${clause.tense}:${place}`,
    `tense:${clause.tense}:gap${Math.min(tokens(clause.gap).length, 4)}`,
    `verb:${verb.at(-1)}`,
    `previous:${previous}`,
    `previous:${previous.slice(-2)}$`,
    `next:${next}`,
    `next:${next.slice(-3)}$`,
    `around:${previous} ${next}`,
    `subject:${right.find((token) => token !== ',')}:${place}`,
    `ends:${folded.at(-1)}`,
    ...[...left, ...right].map((token) => `near:${token}`),
  ];
  const family = DAY_WORD.test(words) ? 'day' : 'now';
  return [...new Set(features)].map((feature) => `${family} ${feature}`);
}

export function chanceFrom(features: readonly string[], weights: Record<string, number>): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0)));
}

/** The chance that the word means one calendar day, or marks a state that is worth a date. */
export function chanceOfDate(spot: Spot): number {
  const features = senseFeatures(spot);
  return features.length === 0 ? 1 : chanceFrom(features, WEIGHTS);
}
