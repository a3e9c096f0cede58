// A sentence's text is its source with each run of white space made one space and invisible characters removed.
// So are footnote marks typed with raised digits.
import { HAS_RAISED_DIGIT, TYPED_MARK } from '../footnote-marks.ts';

const GAP = String.raw`[\s\u00ad\u200b\u200e\u200f\u2060]`;
const UNTIDY = new RegExp(`(?:${TYPED_MARK}|${GAP}+)+`, 'gu');
/** Most gaps are one space already, and passing those over is much quicker. */
const ODD_GAPS = new RegExp(`(?! (?!${GAP}))${GAP}+`, 'g');

function replacement(run: string): string {
  return /[^\S\ufeff]/.test(run) ? ' ' : '';
}

export function tidy(source: string): string {
  return source.replace(HAS_RAISED_DIGIT.test(source) ? UNTIDY : ODD_GAPS, replacement).trim();
}

/** The length of tidied text that comes before a visible character, given the source up to it. */
export function tidyLength(source: string): number {
  return source.replace(UNTIDY, replacement).length;
}

/** Where the character at `offset` of `tidy(source)` stands in `source`. */
export function sourceOffset(source: string, offset: number): number {
  let removed = 0;
  for (const { 0: run, index } of source.matchAll(UNTIDY)) {
    const kept = index === 0 ? 0 : replacement(run).length;
    if (index - removed + kept > offset) break;
    removed += run.length - kept;
  }
  return offset + removed;
}
