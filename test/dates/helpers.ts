import { parseHtml } from '../../src/formats/html/dom.ts';
import { type DateOptions, findThread, readDates } from '../../src/page/dates/index.ts';

export const TODAY = '2027-01-02';
export const PROSE = '<p>The lock keepers walk the towpath each morning and note the height of the water.</p>'.repeat(
  8,
);

export interface Parts extends Partial<Pick<DateOptions, 'url' | 'kind' | 'today'>> {
  lang?: string;
  head?: string;
  above?: string;
  byline?: string;
  text?: string;
  below?: string;
}

export async function datesOf({
  lang = 'en',
  head = '',
  above = '',
  byline = '',
  text = PROSE,
  below = '',
  ...options
}: Parts) {
  const document = parseHtml(`<html lang="${lang}"><head><title>Locks</title>${head}</head><body>${above}
    <article><h1>Locks</h1>${byline}<div id="text">${text}</div></article>${below}</body></html>`);
  const root = document.querySelector('#text');
  const thread = await findThread(document, { today: TODAY, url: options.url });
  return readDates(document, { url: null, today: TODAY, kind: 'article', root, thread, ...options });
}

export const publishedOf = async (parts: Parts) => (await datesOf(parts)).published?.date ?? null;
export const meta = (name: string, content: string) => `<meta property="${name}" content="${content}">`;
export const jsonLd = (data: unknown) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

/** Each post as "id date basis". */
export async function postsOf(html: string, url: string | null = null) {
  const { posts } = await findThread(parseHtml(html), { today: TODAY, url });
  return [...posts].map(([{ id }, written]) => `${id} ${written ? `${written.date} ${written.basis}` : 'unknown'}`);
}
