import type { Day } from '../calendar/index.ts';
import { markQuoted } from '../text/follow-quotes.ts';
import type { Span } from '../text/span.ts';
import { createCodeFinder } from './content/code-spans.ts';
import { createGapFinder } from './content/gaps.ts';
import { declaredTitles } from './content/headline.ts';
import { findContent, type MainContent } from './content/index.ts';
import { measureCoverage } from './content/unread.ts';
import type { Pause } from './content/walk.ts';
import { findDateStyle } from './date-style.ts';
import { createStoryDater, findComments, findThread, readDates } from './dates/index.ts';
import type { Thread } from './dates/posts/index.ts';
import { regionalOrders } from './dates/shown/region.ts';
import { addressesOf, addressOf } from './dates/sources/address.ts';
import type { Document } from './dom.ts';
import { documentIn, joinParts, type Part } from './frames.ts';
import { findKind } from './kind.ts';
import { sampleText, withStatus } from './language.ts';
import { checkSentenceCount } from './limits.ts';
import { placeWithin, rangeOf, type SentencePlace, startOf, type TextPosition } from './ranges.ts';
import { type FoundSentence, findSentences } from './sentences/index.ts';
import type { Page, PageKind, PageSentence } from './types.ts';
import { findWikiContent, findWikiRoot } from './wiki/content.ts';
import { createMarkReader, type MarkReader } from './wiki/marks.ts';

export interface ReadOptions {
  url: string | null;
  today: Day;
  /** Awaited every millisecond or so of work. It may yield to the page, or throw to cancel. */
  pause?: Pause;
  /** Also reads what surrounds the article or the posts. */
  everything?: boolean;
}

export interface PageReading {
  page: Page;
  /** The page's own document, then those of its frames that could be opened. Needs a browser. */
  documents: globalThis.Document[];
  /** A new range over a sentence or some of its words, or null if the page no longer holds them. Needs a browser. */
  rangeOf(index: number, words?: Span): Range | null;
  /** Where a sentence started when the page was read. */
  startOf(index: number): TextPosition;
  placeOf(index: number): SentencePlace;
}

const SENTENCES_PER_PAUSE = 50;

/** Reads a page's sentences and dates without changing it. Throws `InputError` past the limits. */
export async function readPage(document: Document, options: ReadOptions): Promise<PageReading> {
  const { url, today, pause = async () => {}, everything = false } = options;
  const documents = [document.firstChild?.ownerDocument ?? []].flat();
  const parts: [Part, ...Part[]] = [await readPart(document, { url, today, pause, everything })];
  for (const { frames, page } of parts) {
    for (const inner of frames.flatMap((frame) => documentIn(frame) ?? [])) {
      documents.push(inner);
      const address = inner.URL.startsWith('about:') ? page.url : inner.URL;
      parts.push(await readPart(inner, { url: address, today, pause, everything }));
    }
  }
  const { page: joined, places } = joinParts(parts, everything);
  checkSentenceCount(places.length);
  const page: Page = { ...joined, ...withStatus(joined.sentences) };
  const placeOf = (index: number): SentencePlace => {
    const place = places[index];
    if (!place) throw new RangeError(`There is no sentence ${index}.`);
    return place;
  };
  return {
    page,
    documents,
    placeOf,
    rangeOf: (index, words) => rangeOf(words ? placeWithin(placeOf(index), words) : placeOf(index)),
    startOf: (index) => startOf(placeOf(index)),
  };
}

async function readPart(document: Document, options: Required<ReadOptions>): Promise<Part> {
  const { url, pause } = options;
  const titles = declaredTitles(document);
  const { content, kind, thread, readMarks } = await chooseContent(document, titles, options);
  await pause();
  const { sentences, places } = await readSentences(content, readMarks, pause);
  await pause();
  const { root, headline, hasOpening, surroundings, frames = [], coverage = measureCoverage(content.blocks) } = content;
  const dates = await readDates(document, {
    ...options,
    kind,
    root,
    headline: headline?.box.element,
    thread,
    hasOpening,
  });
  await pause();
  const title = headline?.text ?? titles[0] ?? null;
  const dateStyle = findDateStyle(sampleText(sentences), sampleText(surroundings), {
    styles: () => regionalOrders(document, addressesOf(document, url)),
    language: document.documentElement.getAttribute('lang'),
  });
  return { page: { sentences, url, title, kind, dateStyle, dates }, places, coverage, frames };
}

async function chooseContent(
  document: Document,
  titles: string[],
  { url, today, pause, everything }: Required<ReadOptions>,
): Promise<{ content: MainContent; kind: PageKind; thread?: Thread; readMarks?: MarkReader }> {
  // An XML or SVG document has no body.
  const body = document.body ?? document.documentElement;
  const wikiRoot = findWikiRoot(document, body);
  await pause();
  if (wikiRoot) {
    const content = await findWikiContent(body, wikiRoot, pause);
    return { content, kind: 'wiki', readMarks: createMarkReader(body, wikiRoot, content.facts, { url, today }) };
  }
  const thread = await findThread(document, { today, url, pause });
  await pause();
  const comments = everything ? await findComments(document, { today, url, pause }) : undefined;
  const content = await findContent(document, body, { titles, thread, comments, pause });
  if (thread.posts.size > 0) return { content, thread, kind: 'thread' };
  const headline = content.headline?.box.element ?? null;
  const dateStory = createStoryDater(document, { headline, root: content.root }, { today, url });
  for (const block of content.blocks) {
    const written = dateStory(block.box.element);
    if (written === undefined || content.posted.has(block)) continue;
    content.posted.set(block, written);
    await pause();
  }
  return { content, kind: findKind(document, addressOf(document, url)) };
}

async function readSentences(
  content: MainContent,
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
    const gapsIn = createGapFinder(block);
    for (const [index, { text, ...span }] of found.entries()) {
      const code = codeIn(span);
      const gaps = gapsIn(span, text);
      sentences.push({
        text,
        role: block === content.headline ? 'title' : (block.role ?? block.box.role),
        block: number,
        ...((block.quoted || block.box.quoted) && { quoted: true }),
        ...(code.length > 0 && { code }),
        ...(gaps.length > 0 && { gaps }),
        ...(posted !== undefined && { posted }),
        ...(marks && { wiki: marks[index] }),
      });
    }
  }
  await pause();
  markQuoted(sentences);
  return { sentences, places };
}
