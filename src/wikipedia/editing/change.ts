// Tags put into an article's wikitext, and the summary that goes with them.
import { AMBIGUOUS } from '../../page/sentences/abbreviations.ts';
import { joinWithAnd } from '../../text/list.ts';
import type { Span } from '../../text/span.ts';
import { KNOWN_AS, type Tag } from '../tags.ts';
import { type ArticleSource, type Section, type SourceSentence, tagsIn } from './source.ts';

/** A tag for a sentence of the page. */
export interface SentenceTag {
  text: string;
  tag: Tag;
}

export interface Unplaced {
  text: string;
  why: 'uncertain' | 'tagged';
}

export interface Splice extends Span {
  inserted: string;
}

/** The one place where the sentence has these words as plain text. */
function findWords(words: string, { start, end, markup }: SourceSentence, wikitext: string): Span | null {
  const pattern = new RegExp(
    `\\b${words.replace(/\W/g, (mark) => (mark === ' ' ? '(?:\\s|&nbsp;)+' : `\\${mark}`))}\\b`,
    'g',
  );
  const [span, another] = Array.from(wikitext.slice(start, end).matchAll(pattern), ({ 0: found, index }) => ({
    start: start + index,
    end: start + index + found.length,
  })).filter((found) => !markup.some((piece) => found.start < piece.end && found.end > piece.start));
  return span && !another ? span : null;
}

function spliceFor({ wikitext: inserted, place }: Tag, sentence: SourceSentence, wikitext: string): Splice | null {
  const at = (offset: number): Splice => ({ start: offset, end: offset, inserted });
  if (place.is === 'after-sentence') return at(sentence.afterNotes);
  if (place.is === 'before-stop') {
    // The stop of "U.S." or "Ltd." is part of the word.
    const text = wikitext.slice(sentence.start, sentence.end);
    const lastWord = /(\w*)\.$/.exec(text)?.[1]?.toLowerCase() ?? '';
    const hasOwnStop = /(?<![.\s]\p{L}|\.)\.$/u.test(text) && !AMBIGUOUS.has(lastWord);
    return hasOwnStop ? { ...at(sentence.end - 1), inserted: ` ${inserted}` } : null;
  }
  const span = findWords(place.words, sentence, wikitext);
  return span && (place.is === 'after-words' ? at(span.end) : { ...span, inserted });
}

export function placeTags(
  source: ArticleSource,
  taggings: readonly SentenceTag[],
): { splices: Splice[]; unplaced: Unplaced[] } {
  const splices: Splice[] = [];
  const unplaced: Unplaced[] = [];
  for (const { text, tag } of taggings) {
    const sentence = source.find(text);
    const splice = sentence && spliceFor(tag, sentence, source.wikitext);
    if (sentence && tagsIn(sentence).some(({ name }) => name === KNOWN_AS[tag.name]))
      unplaced.push({ text, why: 'tagged' });
    else if (splice) splices.push(splice);
    else unplaced.push({ text, why: 'uncertain' });
  }
  return { splices, unplaced };
}

/** The smallest section that holds them all, if any does. */
export function sectionOf({ sections }: ArticleSource, splices: readonly Splice[]): Section | undefined {
  return sections.findLast(({ start, end }) => splices.every((splice) => splice.start >= start && splice.end <= end));
}

export function applySplices(wikitext: string, { start, end }: Span, splices: readonly Splice[]): string {
  let text = '';
  let done = start;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    text += wikitext.slice(done, splice.start) + splice.inserted;
    done = splice.end;
  }
  return text + wikitext.slice(done, end);
}

export function summaryOf(taggings: readonly SentenceTag[], section: Section | undefined): string {
  const names = joinWithAnd([...new Set(taggings.map(({ tag }) => `{{${tag.name}}}`))]);
  const what = taggings.length === 1 ? 'a statement' : `${taggings.length} statements`;
  const heading = section ? `/* ${section.title.replaceAll('*/', '') || 'top'} */ ` : '';
  return `${heading}Tag ${what} that can go out of date with ${names}`;
}
