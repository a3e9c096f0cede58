// The saved pages that are timed, with the model's answers for them.
import { readFile } from 'node:fs/promises';
import { localDay } from '../src/calendar/index.ts';
import { createAnalyser } from '../src/engine/analyser.ts';
import { checkPage } from '../src/engine/check.ts';
import { parseHtml } from '../src/formats/html/dom.ts';
import type { Prediction } from '../src/lifetime/outputs.ts';
import { readPage } from '../src/page/read.ts';
import type { Page } from '../src/page/types.ts';
import { htmlOf, listSavedPages } from '../training/saved-pages.ts';

/** The product was profiled on the first thirty news stories and on the longest Wikipedia page. */
const TUNED_TO = { news: 30, wikipedia: 1 };
const SHORTEST_STORY = 15;
const MIXED_KINDS = ['news', 'blog', 'qa', 'docs', 'other'];

export interface BenchPage {
  html: string;
  page: Page;
}

const today = localDay(new Date());
const analyser = createAnalyser((file) => readFile(`models/${file}`));

export const lengthOf = ({ page }: BenchPage): number => page.sentences.length;

/** The first `count` English pages of a kind that have prose and are wanted, in the order of the data's index. */
async function saved(
  kind: string,
  { skip = 0, count = Number.POSITIVE_INFINITY },
  isWanted: (page: Page) => Promise<boolean> | boolean = () => true,
): Promise<BenchPage[]> {
  const listed = listSavedPages().filter((page) => page.kind === kind && page.lang === 'en');
  const pages: BenchPage[] = [];
  for (const entry of listed.filter(({ latest }) => latest || kind === 'docs').slice(skip)) {
    if (pages.length === count) break;
    const html = htmlOf(entry);
    const { page } = await readPage(parseHtml(html), { url: null, today });
    if (page.status === 'ok' && (await isWanted(page))) pages.push({ html, page });
  }
  return pages;
}

/** A page with nothing to highlight has no time to its first highlight. */
async function hasHighlight(page: Page): Promise<boolean> {
  const { sentences } = await checkPage(page, analyser, { today });
  return sentences.some(({ verdict }) => verdict === 'expired');
}

export function newsStories(count: number): Promise<BenchPage[]> {
  const isWanted = (page: Page): Promise<boolean> | boolean =>
    page.sentences.length >= SHORTEST_STORY && hasHighlight(page);
  return saved('news', { skip: TUNED_TO.news, count }, isWanted);
}

export async function longPages(count: number): Promise<BenchPage[]> {
  if (count === 0) return [];
  const longestFirst = (await saved('wikipedia', {})).sort((a, b) => lengthOf(b) - lengthOf(a));
  const pages: BenchPage[] = [];
  for (const candidate of longestFirst.slice(TUNED_TO.wikipedia)) {
    if (pages.length < count && (await hasHighlight(candidate.page))) pages.push(candidate);
  }
  return pages;
}

/** So many pages of each kind, taken in turn. */
export async function mixedPages(ofEachKind: number): Promise<BenchPage[]> {
  const kinds: BenchPage[][] = [];
  for (const kind of MIXED_KINDS) {
    kinds.push(await saved(kind, { skip: kind === 'news' ? TUNED_TO.news : 0, count: ofEachKind }));
  }
  return Array.from({ length: ofEachKind }, (_, turn) => kinds.flatMap((pages) => pages[turn] ?? [])).flat();
}

export async function predictionsFor(pages: readonly BenchPage[]): Promise<Record<string, Prediction>> {
  const predictions: Record<string, Prediction> = {};
  for (const { text } of pages.flatMap(({ page }) => page.sentences)) {
    const { logits, candidates } = await analyser.analyse(text);
    // Three places are enough for a verdict, and the baseline must parse them all as it starts.
    predictions[text] = { logits: logits.map((logit) => Number(logit.toFixed(3))), candidates };
  }
  return predictions;
}
