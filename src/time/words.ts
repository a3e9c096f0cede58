// The vocabulary that the rules share. Upper-case constants are fragments of regular expressions.

import { compactCopy } from '../text/copy.ts';

const SMALL = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const SCALES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }));
const VALUES = new Map([
  ...SMALL.map((word, index) => [word, index + 1] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ...TENS.map((word, index) => [word, index * 10 + 20] as const),
  ['couple', 2],
]);

/** One of the words, which are separated by white space. An underscore stands for a space within a phrase. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
}

export const SEASON = '(?:spring|summer|autumn|fall|winter)';
export const DAY_PART = '(?:morning|afternoon|evening|night)';
export const YEAR = '(?:1\\d{3}|20\\d\\d|2100)';
export const ORDINAL = `(?:\\d\\d?(?:st|nd|rd|th)|(?:twenty[ -])?(?:${ORDINALS.join('|')}))`;
const TWO_DIGIT_WORD = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(0, 9).join('|')}))?|${SMALL.join('|')})`;
const SCALE = `(?: (?:${[...SCALES.keys()].join('|')}))`;
export const NUMBER = `(?:(?:\\d{1,3}(?:,\\d{3}){1,3}|\\d{1,6}(?:\\.\\d\\d?)?|${TWO_DIGIT_WORD})${SCALE}?|a${SCALE})`;
export const DETERMINER = anyOf("the a an its his her their our my your [a-z]+'s");
export const SPEECH = anyOf(`said says? told tells? added announced confirmed warned reported stated wrote noted
  explained indicated insisted suggested predicted estimated claimed`);

/** Lower case with plain spaces, quotes and hyphens, and every character at its old offset. */
export function fold(text: string): string {
  const folded = text
    .replaceAll('İ', 'I')
    .toLowerCase()
    .replace(/[^\S ]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/[‐-–−]/g, '-');
  return compactCopy(folded);
}

/** Reads "21st", "1,500", "twenty-one", "two hundred", "a couple of" and "a". */
export function readNumber(phrase: string): number {
  let total = 0;
  for (const word of phrase.replaceAll(',', '').split(/[ -]/)) {
    const scale = SCALES.get(word);
    total = scale ? (total || 1) * scale : total + (VALUES.get(word) ?? (Number.parseFloat(word) || 0));
  }
  return total || (/\d/.test(phrase) ? 0 : 1);
}

export function pad(value: number, width = 2): string {
  return String(value).padStart(width, '0');
}

/** Tests whether text ends with the pattern and a space. Matching backwards from the end spares a scan. */
export function endsWith(pattern: string): (text: string) => boolean {
  const ending = new RegExp(`(?<=(?:^|[^a-z])(?:${pattern}) )`, 'y');
  return (text) => {
    ending.lastIndex = text.length;
    return ending.test(text);
  };
}

/** Tests whether text starts with a space and the pattern. */
export function startsWith(pattern: string): (text: string) => boolean {
  const opening = new RegExp(`^ (?:${pattern})(?![a-z])`);
  return (text) => opening.test(text);
}

export function contains(pattern: string): (text: string) => boolean {
  const phrase = new RegExp(`\\b(?:${pattern})(?![a-z])`);
  return (text) => phrase.test(text);
}

export function countWords(text: string): number {
  return text.match(/[^ ]+/g)?.length ?? 0;
}
