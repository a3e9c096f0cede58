import type { Fixed, Pointer, Reference, Surroundings } from '../mention.ts';
import { DETERMINER, endsWith } from '../words.ts';

export interface Match extends Surroundings {
  /** Capitalised in a sentence whose letter case means something, and not as its first word. */
  capitalised: boolean;
  /** Likewise for the word that follows. */
  beforeCapital: boolean;
}

/** What the named groups of a pattern caught. */
export type Groups = Partial<Record<string, string>>;
export type RuleResult = Reference & { clock?: string };
type Reader = (groups: Groups, match: Match) => RuleResult | false;

export interface Rule {
  pattern: RegExp;
  read: Reader;
}

/** Rules that are tried only on text in which the cheap trigger is found. */
export interface RuleSet {
  trigger: RegExp;
  rules: Rule[];
}

/** A pattern over folded text. It matches whole words, outside numbers, addresses and identifiers. */
export function rule(pattern: string, read: Reader): Rule {
  const opening = '\\b(?<![$£€¥#@_/\\\\=\\u00c0-\\u024f]|\\w\\.|\\d[,:])';
  const closing = '(?![\\w%@=\\u00c0-\\u024f]|[.,:]\\d|\\.[a-z]{2}|\\(\\))';
  return { pattern: new RegExp(`${opening}(?:${pattern})${closing}`, 'g'), read };
}

export function fixed(type: Fixed['type'], value: string): Fixed {
  return { kind: 'fixed', type, value };
}

export const POINTER = '(?:this past|this coming|this|last|next)';

export function readPointer(words: string | undefined): Pointer | undefined {
  if (!words) return undefined;
  if (/last|past/.test(words)) return 'last';
  return words === 'next' ? 'next' : 'this';
}

export function pointerShift(words: string): number {
  return /last|past|previous|prior|preceding/.test(words) ? -1 : Number(/next|coming|following/.test(words));
}

const endsWithDeterminer = endsWith(`${DETERMINER}(?: very)?|every|each|second[ -]to`);
const endsWithContraction = endsWith("(?:it|that|he|she|there|what|here)'s");

/** After a determiner "last" means final, as in "his last year". */
export function followsDeterminer(before: string): boolean {
  return endsWithDeterminer(before) && !endsWithContraction(before);
}

export function dayPartCode(part: string | undefined): string | undefined {
  return part?.slice(0, 2).toUpperCase();
}
