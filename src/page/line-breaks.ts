// Whether a line break ends a paragraph, or only wraps it.
import { OPENERS } from './sentences/abbreviations.ts';

const UNFINISHED =
  /(?:[,;(/&–—-]|\b(?:the|a|an|of|to|in|on|at|by|for|from|until|since|and|or|with|than|as|is|was))\s*$/;
/** Here the sentence splitter decides, since it knows the abbreviations. */
const STOPPED = /[.!?…:]['"’”)\]]*\s*$/;
const FIRST_WORD = /^\s*["“‘'([]*([\p{L}\p{N}]*)\S*/u;
/** Where nothing shows a text's width, a longest line outside this range is not taken to have been wrapped. */
const USUAL_WIDTH = { least: 60, most: 100 };
/** Authors who wrap by hand leave a ragged edge. */
const FULL_SHARE = 0.8;

/** What a story's sentences have, and headlines do without. */
const NOT_IN_HEADLINES = /[.!?;] |\b(?:said|told|was|were|had|has|have|would|that|which)\b/;
const FEW_WORDS = /^\s*(?:\S+\s+){0,2}\S*[.!?](?:\s|$)/;

/** However wide it is, a text's first line is its headline if it reads like one and a whole sentence follows. */
export function isHeadline(line: string, next: string): boolean {
  if (line.length > 2 * USUAL_WIDTH.most || STOPPED.test(line) || runsOn(line, next)) return false;
  const word = FIRST_WORD.exec(line)?.[1] ?? '';
  return !OPENERS.has(word.toLowerCase()) && !NOT_IN_HEADLINES.test(line) && !FEW_WORDS.test(next.slice(0, 100));
}

/** The sentence plainly goes on over the break. */
export function runsOn(line: string, next: string): boolean {
  return /^\s*(?:\p{Ll}|[-–—]\s*$)/u.test(next) || UNFINISHED.test(line.trimEnd().slice(-12));
}

/** For each of the lines between two blank ones: is it a headline, byline or the like, which the next doesn't continue? */
export function findLoneLines(lines: readonly string[]): boolean[] {
  const longest = (some: readonly string[]): number => some.reduce((most, { length }) => Math.max(most, length), 0);
  const wraps = lines.map((line, at) => !STOPPED.test(line.slice(-12)) && runsOn(line, lines[at + 1] ?? ''));
  const [shown, widest] = [longest(lines.filter((_, at) => wraps[at])), longest(lines)];
  // With no wrap to be seen, only a pair of lines can be one paragraph whose break fell before a name.
  const isWrapped = shown > 0 || (lines.length === 2 && widest >= USUAL_WIDTH.least && widest <= USUAL_WIDTH.most);
  const width = isWrapped && widest <= 2 * USUAL_WIDTH.most ? shown || widest : Number.POSITIVE_INFINITY;
  return lines.map((line, at) => {
    // A line that starts in the middle of a sentence is no headline, however short.
    if (wraps[at] || wraps[at - 1] || STOPPED.test(line.slice(-12))) return false;
    const [token = '', word = ''] = FIRST_WORD.exec(lines[at + 1] ?? '') ?? [];
    const opensSentence = /^(?:A$|\p{Lu}\p{Ll})/u.test(word) && OPENERS.has(word.toLowerCase());
    const share = (line.trimEnd().length + 1 + token.length) / width;
    return shown === 0 ? opensSentence || share <= 1 : share <= (opensSentence ? 1 : FULL_SHARE);
  });
}
