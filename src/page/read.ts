import type { Day } from '../calendar/index.ts';
import { markQuoted } from '../text/follow-quotes.ts';
import type { Span } from '../text/span.ts';
import { createCodeFinder } from './content/code-spans.ts';
import { declaredTitles } from './content/headline.ts';
import { type Content, findContent } from './content/index.ts';
import type { Pause } from './content/walk.ts';
import { findDateStyle } from './date-style.ts';
import { createStoryDater, findPosts, readDates } from './dates/index.ts';
import { findKind } from './kind.ts';
import { sampleText, withStatus } from './language.ts';
import { checkSentenceCount } from './limits.ts';
import { placeWithin, rangeOf, type SentencePlace, startOf, type TextPosition } from './ranges.ts';
import { type FoundSentence, findSentences } from './sentences/index.ts';
import type { Page, PageKind, PageSentence, Written } from './types.ts';
import { findWikiContent, findWikiRoot } from './wiki/content.ts';
import { createMarkReader, type MarkReader } from './wiki/marks.ts';

export interface ReadOptions {
  url: string | null;
  today: Day;
  /** Awaited every millisecond or so of work. It may yield to the page, or throw to cancel. */
  pause?: Pause;
}

export interface PageReading {
  page: Page;
  /** A new range over a sentence or some of its words, or null if the page no longer holds them. Needs a browser. */
  rangeOf(index: number, words?: Span): Range | null;
  /** Where a sentence started when the page was read. */
  startOf(index: number): TextPosition;
  placeOf(index: number): SentencePlace;
}

const SENTENCES_PER_PAUSE = 50;

/** Reads a page's sentences and dates without changing it. Throws `InputError` past the limits. */
export async function readPage(document: Document, options: ReadOptions): Promise<PageReading> {
  const { url, today, pause = async () => {} } = options;
  const titles = declaredTitles(document);
  const { content, kind, posts, readMarks } = await chooseContent(document, titles, { url, today, pause });
  await pause();
  const { sentences, places } = await readSentences(content, readMarks, pause);
  await pause();
  const headline = content.headline?.box.element ?? null;
  const dates = await readDates(document, { url, today, kind, root: content.root, headline, posts, pause });
  await pause();
  const page: Page = {
    ...withStatus(sentences),
    url,
    title: content.headline?.text ?? titles[0] ?? null,
    kind,
    dateStyle: findDateStyle(sampleText(sentences), sampleText(content.surroundings)),
    dates,
  };
  const placeOf = (index: number): SentencePlace => {
    const place = places[index];
    if (!place) throw new RangeError(`There is no sentence ${index}.`);
    return place;
  };
  return {
    page,
    placeOf,
    rangeOf: (index, words) => rangeOf(words ? placeWithin(placeOf(index), words) : placeOf(index)),
    startOf: (index) => startOf(placeOf(index)),
  };
}

async function chooseContent(
  document: Document,
  titles: string[],
  { url, today, pause }: Required<ReadOptions>,
): Promise<{ content: Content; kind: PageKind; posts?: Map<Element, Written | null>; readMarks?: MarkReader }> {
  // An XML or SVG document has no body.
  const body = document.body ?? document.documentElement;
  const wikiRoot = findWikiRoot(document, body);
  await pause();
  if (wikiRoot) {
    const content = await findWikiContent(body, wikiRoot, pause);
    return { content, kind: 'wiki', readMarks: createMarkReader(body, wikiRoot, url, today) };
  }
  const posts = await findPosts(document, { today, url, pause });
  await pause();
  const content = await findContent(body, { titles, posts, pause });
  if (posts.size > 0) return { content, posts, kind: 'thread' };
  const headline = content.headline?.box.element ?? null;
  const dateStory = createStoryDater(document, { headline, root: content.root }, { today, url });
  for (const block of content.blocks) {
    const written = dateStory(block.box.element);
    if (written === undefined || content.posted.has(block)) continue;
    content.posted.set(block, written);
    await pause();
  }
  return { content, posts, kind: findKind(document, url) };
}

async function readSentences(
  content: Content,
  readMarks: MarkReader | undefined,
  pause: Pause,
): Promise<{ sentences: PageSentence[]; places: SentencePlace[] }> {
  const sentences: PageSentence[] = [];
  const places: SentencePlace[] = [];
  for (const [number, block] of content.blocks.entries()) {
    const found: FoundSentence[] = [];
    for (const sentence of findSentences(block.source, block.masked)) {
      found.push(sentence);
      checkSentenceCount(places.push({ block, start: sentence.start, end: sentence.end }));
      if (places.length % SENTENCES_PER_PAUSE === 0) await pause();
    }
    const marks = readMarks?.(block, found);
    const posted = content.posted.get(block);
    const codeIn = createCodeFinder(block);
    for (const [index, { text, ...span }] of found.entries()) {
      const code = codeIn(span);
      sentences.push({
        text,
        role: block === content.headline ? 'title' : block.box.role,
        block: number,
        ...(block.box.quoted && { quoted: true }),
        ...(code.length > 0 && { code }),
        ...(posted !== undefined && { posted }),
        ...(marks && { wiki: marks[index] }),
      });
    }
  }
  await pause();
  markQuoted(sentences);
  return { sentences, places };
}
