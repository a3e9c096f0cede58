import { escapeText } from 'entities';
import { localDay } from '../src/calendar/index.ts';
import { parseHtml } from '../src/formats/html/dom.ts';
import { readPage } from '../src/page/read.ts';
import { readCorpus } from '../training/data.ts';
import { isHeldOut } from '../training/model/labels.ts';
import { htmlOf, listSavedPages } from '../training/saved-pages.ts';

export interface BenchPage {
  name: string;
  html: string;
  sentences: string[];
}

async function read(name: string, html: string): Promise<BenchPage> {
  const { page } = await readPage(parseHtml(html), { url: null, today: localDay(new Date()) });
  return { name, html, sentences: page.sentences.map(({ text }) => text) };
}

/** The first thirty saved pages of a kind, shortest first. */
async function saved(name: string, kind: string): Promise<BenchPage[]> {
  const listed = listSavedPages().filter((page) => page.kind === kind && page.lang === 'en' && page.latest);
  const pages = await Promise.all(listed.slice(0, 30).map((page) => read(name, htmlOf(page))));
  return pages.sort((a, b) => a.sentences.length - b.sentences.length);
}

/** Articles that no model was trained on, run together. Repeating one page would time only the cache. */
function longerThan(count: number): string {
  const sentences = readCorpus('wikipedia').flatMap(({ id, sentences }) => (isHeldOut(id) ? sentences : []));
  const paragraphs = Array.from({ length: count / 5 }, (_, index) => sentences.slice(5 * index, 5 * index + 5));
  const body = paragraphs.map((paragraph) => `<p>${escapeText(paragraph.join(' '))}</p>`).join('\n');
  return `<!doctype html><meta name="date" content="2018-06-01"><article>${body}</article>`;
}

export async function benchPages(): Promise<Record<'warmUp' | 'short' | 'long' | 'huge', BenchPage>> {
  const [news, wikipedia] = [await saved('News article', 'news'), await saved('Wikipedia page', 'wikipedia')];
  const [short, warmUp, long] = [news[news.length >> 1], news.at(-1), wikipedia.at(-1)];
  if (!short || !warmUp || !long) throw new Error('The data folder has too few saved pages.');
  return { warmUp, short, long, huge: await read('Ten times as long', longerThan(10 * long.sentences.length)) };
}
