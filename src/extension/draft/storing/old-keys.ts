// Version 1 stored a tick as its sentence, and a skip as the new words, a line break and the sentence fully reworded.
// Wording and sentence breaks have changed since, so each key is placed by the words that it shares with the text.
import { carry, editsBetween, movesOf } from '../../../formats/saving/differences.ts';
import { applyRewrites } from '../../../rewrites/apply.ts';
import { overlap, type Span } from '../../../text/span.ts';
import type { Checklist, DraftSentence } from '../checklist/checklist.ts';
import type { Settled } from '../editor/settled.ts';

/** The share of a sentence's words, dates aside, that rewording it leaves alone. */
const LEAST_SHARED = 0.6;

/** An insertion overlaps nothing, and a space may stand between two parts of one change. */
const touch = (a: Span, { start, end }: Span): boolean => overlap(a, { start: start - 2, end: end + 2 });
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const letters = (text: string): string => text.toLowerCase().replace(/\[\d+\]|[^\p{L}\d]/gu, '');

/** A key may be several of today's sentences, such as a headline and the line after it, or the start or end of one. */
function placeTicks(keys: string[], sentences: readonly DraftSentence[]): Span[] {
  const texts = sentences.map(({ text }) => letters(text));
  return keys.map(letters).flatMap((key) => {
    const runs = texts.flatMap((text, first) => {
      let [joined, last] = [text, first];
      while (text && joined !== key && key.startsWith(joined) && ++last < texts.length) joined += texts[last];
      return joined === key ? sentences.slice(first, last + 1) : [];
    });
    const holders = sentences.filter((_, index) => texts[index]?.startsWith(key) || texts[index]?.endsWith(key));
    return key === '' ? [] : (runs.length > 0 ? runs : holders).map(({ span }) => span);
  });
}

/** How likely it is that version 1 made `reworded` of the sentence. Today's wording tells near twins apart. */
function likeness({ text, times, rewrites, suggestions }: DraftSentence, reworded: string): number {
  const old = new Set(wordsIn(reworded));
  const edits = [...rewrites, ...suggestions];
  const dates = times.map((time) => ({ ...time, replacement: ' ' }));
  const own = wordsIn(applyRewrites(text, dates));
  const missing = own.filter((word) => !old.has(word)).length;
  if (text === reworded || missing > own.length * (1 - LEAST_SHARED)) return 0;
  const wordings = edits.flatMap((edit) => ('options' in edit ? edit.options : edit.replacement));
  const fresh = new Set(wordsIn([text, ...wordings].join(' ')));
  return Math.max(0, [...old].filter((word) => fresh.has(word)).length - missing);
}

function placeSkip(key: string, { sentences, rewrites, questions }: Checklist): Span[] {
  const [replacement = '', reworded = ''] = key.split('\n');
  const scores = sentences.map((sentence) => likeness(sentence, reworded));
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  const found: Span[] = [];
  for (const sentence of sentences.filter((_, index) => scores[index] === best)) {
    const moves = movesOf(editsBetween(reworded, sentence.text));
    const edits = [...rewrites, ...questions].filter((placed) => placed.sentence === sentence);
    for (let at = reworded.indexOf(replacement); replacement && at >= 0; at = reworded.indexOf(replacement, at + 1)) {
      const place = { start: at, end: at + replacement.length };
      // The rewrite may also have dropped a word beside it, such as "currently".
      const changed = [
        carry(moves, place, 'after'),
        ...moves.filter(({ before }) => touch(before, place)).map(({ after }) => after),
      ];
      found.push(...edits.filter(({ edit }) => changed.some((span) => touch(span, edit))).map(({ span }) => span));
    }
  }
  return found;
}

export function placeOldKeys(keys: readonly string[], list: Checklist): Settled[] {
  const ticks = placeTicks(
    keys.filter((key) => !key.includes('\n')),
    list.sentences,
  );
  const skips = keys.filter((key) => key.includes('\n')).flatMap((key) => placeSkip(key, list));
  return [
    ...ticks.map((span): Settled => ({ ...span, as: 'checked' })),
    ...skips.map((span): Settled => ({ ...span, as: 'skipped' })),
  ];
}
