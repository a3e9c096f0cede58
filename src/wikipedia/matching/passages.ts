import QuickLRU from 'quick-lru';
import type { Pause } from '../../page/content/walk.ts';
import { splitSentences } from '../../page/sentences/split.ts';
import type { Span } from '../../text/span.ts';
import { plainParagraphs } from '../wikitext/paragraphs.ts';
import { type Wording, wordingOf } from './wording.ts';

/** A sentence of a revision, or two in a row, since markup can make a sentence seem to end early. */
export interface Passage extends Wording {
  text: string;
  vocabulary: ReadonlySet<string>;
  isPair: boolean;
}

const REMEMBERED_PARAGRAPHS = 5000;

/** Revisions share most of their paragraphs, so the reader remembers them. */
export function createPassageReader(): (wikitext: string, pause: Pause) => Promise<Passage[]> {
  const known = new QuickLRU<string, Passage[]>({ maxSize: REMEMBERED_PARAGRAPHS });
  return async (wikitext, pause) => {
    const passages: Passage[][] = [];
    for (const paragraph of plainParagraphs(wikitext)) {
      await pause();
      const own = known.get(paragraph) ?? passagesOf(paragraph);
      known.set(paragraph, own);
      passages.push(own);
    }
    return passages.flat();
  };
}

export function passageOf(text: string, isPair: boolean): Passage {
  const wording = wordingOf(text);
  return { ...wording, text, vocabulary: new Set(wording.words), isPair };
}

/** Each sentence of a paragraph, alone and with the next. */
export function passageSpans(paragraph: string): (Span & Pick<Passage, 'isPair'>)[] {
  return [...splitSentences(paragraph)].flatMap(({ start, end }, index, spans) => {
    const next = spans[index + 1];
    return [{ start, end, isPair: false }, ...(next ? [{ start, end: next.end, isPair: true }] : [])];
  });
}

function passagesOf(paragraph: string): Passage[] {
  return passageSpans(paragraph).map(({ start, end, isPair }) => passageOf(paragraph.slice(start, end), isPair));
}
