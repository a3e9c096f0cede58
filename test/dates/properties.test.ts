import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, formatDate, isPartialDate, lastDay } from '../../src/calendar/index.ts';
import { parseWrittenDate } from '../../src/calendar/written-date.ts';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { findThread, readDates } from '../../src/page/dates/index.ts';
import { jsonLd, meta, publishedOf, TODAY } from './helpers.ts';

fc.configureGlobal({ seed: 3, numRuns: 100 });
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const month = fc
  .tuple(fc.integer({ min: 1996, max: 2025 }), fc.oneof(fc.constantFrom(2, 12), fc.integer({ min: 1, max: 12 })))
  .map(([year, number]) => `${year}-${String(number).padStart(2, '0')}`);
const monthEnd = month.map(lastDay);
const day = fc.tuple(monthEnd, fc.integer({ min: -1, max: 20 })).map(([end, days]) => addDays(end, days));
const style = fc.constantFrom('day-first' as const, 'month-first' as const);
const zone = fc.constantFrom('Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu', 'Europe/London');

test('a day reads the same in any time zone, and never through the locale', async () => {
  const localised = [vi.spyOn(Intl, 'DateTimeFormat'), vi.spyOn(String.prototype, 'localeCompare')];
  localised.push(vi.spyOn(String.prototype, 'toLocaleLowerCase'), vi.spyOn(Date.prototype, 'toLocaleDateString'));
  await fc.assert(
    fc.asyncProperty(
      day,
      style,
      zone,
      fc.constantFrom('T00:10:00+14:00', 'T23:50:00-11:00', 'T23:50', ''),
      async (date, order, name, time) => {
        vi.stubEnv('TZ', name);
        expect(parseWrittenDate(formatDate(date, order))).toEqual([date]);
        expect(await publishedOf({ head: meta('date', date + time) })).toBe(date);
        expect(await publishedOf({ byline: `<p>${formatDate(date, order).toUpperCase()}</p>` })).toBe(date);
      },
    ),
  );
  for (const spy of localised) expect(spy).not.toHaveBeenCalled();
});

test("the day after a month's last is no date", () => {
  fc.assert(
    fc.property(monthEnd, (end) => {
      expect(parseWrittenDate(end)).toEqual([end]);
      expect(parseWrittenDate(end.slice(0, 8) + (Number(end.slice(8)) + 1))).toBeNull();
    }),
  );
});

test('UTC gives way to the local day across the ends of months and years', async () => {
  await fc.assert(
    fc.asyncProperty(monthEnd, zone, async (end, name) => {
      vi.stubEnv('TZ', name);
      const next = addDays(end, 1);
      const at = (date: string) => `https://example.org/${date.replaceAll('-', '/')}/locks`;
      expect(await publishedOf({ head: meta('pubdate', `${next}T02:00:00Z`), url: at(end) })).toBe(end);
      expect(await publishedOf({ head: meta('pubdate', `${end}T22:00:00Z`), url: at(next) })).toBe(next);
    }),
  );
});

test('any page gives real, past dates or none', async () => {
  const value = fc.oneof(
    day,
    fc.string(),
    fc.stringMatching(/^[0-9]{1,4}[-/. ][0-9]{1,2}[-/. ][0-9]{1,4}$/),
    fc.nat().map(String),
  );
  const entity = fc.dictionary(
    fc.constantFrom('@type', '@graph', 'mainEntity', 'datePublished', 'dateModified', 'liveBlogUpdate', 'url'),
    fc.oneof(value, fc.constantFrom('Article', 'LiveBlogPosting'), fc.jsonValue({ maxDepth: 2 })),
  );
  const piece = fc.oneof(
    value,
    value.map((text) => meta('date', text)),
    value.map((text) => `<time datetime="${text}">`),
    entity.map(jsonLd),
    fc.constantFrom(
      '<h1>',
      '</h1>',
      '<p>',
      '<div class="post bg1">',
      '<div class="post">',
      '</div>',
      'Updated ',
      '<frameset>',
      '<table>',
    ),
  );
  const kind = fc.constantFrom('article' as const, 'wiki' as const, 'docs' as const, 'thread' as const);
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 25, size: 'max' }),
      fc.option(value),
      kind,
      async (pieces, url, kind) => {
        const document = parseHtml(pieces.join(' '));
        const { published, modified, written } = await readDates(document, {
          url,
          today: TODAY,
          kind,
          root: document.querySelector('div'),
        });
        for (const found of [
          published,
          modified,
          written,
          ...(await findThread(document, { today: TODAY, url })).posts.values(),
        ]) {
          expect(!found || (isPartialDate(found.date) && found.date <= addDays(TODAY, 1))).toBe(true);
        }
        if (kind === 'wiki') expect(written?.basis).not.toBe('exact');
      },
    ),
    { numRuns: 400 },
  );
});
