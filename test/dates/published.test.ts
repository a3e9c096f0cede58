import { describe, expect, test } from 'vitest';
import { datesOf, jsonLd, meta, PROSE, publishedOf } from './helpers.ts';

const published = (content: string) => meta('article:published_time', content);

describe('metadata', async () => {
  test.each([
    published('2019-03-26T23:30:00-07:00'),
    '<meta name="DC.date.issued" content="2019/03/26">',
    '<meta itemprop="datePublished" content="March 26, 2019">',
    '<meta name="pubdate" content="1553601600">',
    jsonLd({ '@graph': [{ '@type': ['NewsArticle'], datePublished: '2019-03-26' }] }),
    jsonLd({ '@type': 'WebPage', mainEntity: { '@type': 'BlogPosting', datePublished: '2019-03-26' } }),
    '<script type="application/ld+json">{"headline": "A "quoted" word", "datePublished": "2019-03-26",}</script>',
  ])('reads %s', async (head) =>
    expect((await datesOf({ head })).published).toEqual({ date: '2019-03-26', source: 'metadata' }),
  );

  test.each(['1993-51-11', '1970-01-01T00:00:00Z', '0001-01-01', '1900-01-01', '2027-10-02', 'cat-1', '{{date}}'])(
    'refuses %s',
    async (content) =>
      expect(await datesOf({ head: published(content) })).toEqual({ published: null, modified: null, written: null }),
  );

  test('passes over the dates of what a page holds', async () => {
    const head = jsonLd([
      { '@type': 'Article', comment: [{ '@type': 'Comment', datePublished: '2020-01-05' }] },
      { '@type': 'VideoObject', uploadDate: '2015-01-05' },
      { '@type': 'ItemList', itemListElement: [{ '@type': 'Article', datePublished: '2016-01-05' }] },
    ]);
    const text = `${PROSE}<div itemscope itemtype="https://schema.org/Book"><meta itemprop="datePublished" content="1998"></div>`;
    expect(await publishedOf({ head, text })).toBeNull();
  });
});

describe('bylines', () => {
  test.each([
    '<p>By Ann Lee | Published 26th Mar. 2019</p>',
    '<p>By Ann Lee, senior waterways reporter, 26 March 2019</p>',
    '<div><span>Mar</span><span>26</span><span>2019</span></div>',
    '<p>26<sup>th</sup> March 2019</p>',
    '<time datetime="2019-03-26T10:00">7 years ago</time>',
    '<dl><dt>Updated</dt><dd>2 April 2019</dd><dt>Published</dt><dd>26 March 2019</dd></dl>',
    '<p>Ann Lee Posted on <time class="published" datetime="2019-03-26">26 March 2019</time> Tags oak, iron, stone</p>',
    '<aside><time datetime="2019-03-26">Tuesday</time></aside>',
    `<p>LEEDS, England, March 26, 2019 /Newswire/ -- ${'The canal is open again. '.repeat(30)}</p>`,
  ])('reads %s', async (byline) =>
    expect((await datesOf({ byline })).published).toEqual({ date: '2019-03-26', source: 'byline' }),
  );

  test('reads a date above the headline or under the text', async () => {
    expect(await publishedOf({ above: '<p>26 March 2019</p>' })).toBe('2019-03-26');
    const text = `${PROSE.repeat(4)}<p>${'The gates are oak. '.repeat(80)}</p>`;
    expect(await publishedOf({ text, below: '<p>This entry was posted on March 26, 2019.</p>' })).toBe('2019-03-26');
  });

  test.each([
    { byline: '<p>The council met on 26 March 2019.</p>' },
    { byline: '<p>The lock shuts on <time datetime="2019-03-26">Tuesday</time>.</p>' },
    { byline: '<p>Published in March 2019, the report found many leaks.</p>' },
    { byline: '<p>By March 26, 2019, the lock had been drained.</p>' },
    { byline: '<p>Deadline: 26 March 2019</p>' },
    { byline: '<figure><figcaption>Leeds, 26 March 2019</figcaption></figure>' },
    { byline: '<blockquote>Ann Lee (@ann) March 26, 2019</blockquote>' },
    { above: '<header><span class="date">Friday 1 January 2021</span></header>' },
    { above: '<div class="date">Saturday 2 January 2027</div>' },
    { below: '<footer>© 2024 Canal News</footer>' },
    { below: '<section id="comments"><p>Posted <time datetime="2020-05-01">1 May 2020</time></p></section>' },
    { below: '<div class="related-posts"><time datetime="2020-05-01">1 May 2020</time></div>' },
    { below: '<div><h3><a href="/weirs">How the weirs were built</a></h3><time>1 May 2020</time></div>' },
    { below: '<aside><p>Weirs <time>1 May 2020</time></p><p>Barges <time>2 May 2020</time></p></aside>' },
  ])('takes no date from %j', async (parts) => expect(await publishedOf(parts)).toBeNull());
});

describe('addresses', async () => {
  test.each([
    ['/2021/04/09/locks', '2021-04-09'],
    ['/2021/apr/09/locks', '2021-04-09'],
    ['/news/2021-04-09-locks.html', '2021-04-09'],
    ['/2021/04/92713', '2021-04'],
    ['/2021/04/10-best-locks', '2021-04'],
    ['/story/20210409123', null],
    ['/locks?from=/2021/04/09/', null],
    ['/web/20210409/https://example.org/locks', null],
  ])('%s gives %s', async (path, date) => expect(await publishedOf({ url: `https://example.org${path}` })).toBe(date));

  test('a saved file is dated by its canonical address', async () => {
    const head = '<link rel="canonical" href="https://example.org/2021/04/09/locks">';
    expect(await publishedOf({ head, url: 'file:///backup/2024/01/05/locks.html' })).toBe('2021-04-09');
  });
});

describe('weighing', () => {
  test('a future date gives way to the right one, wherever it stands', async () => {
    const head = published('2026-12-01');
    expect(await publishedOf({ head, byline: '<p>2 October 2027</p>', url: 'https://example.org/2027/10/02/a' })).toBe(
      '2026-12-01',
    );
  });

  test('metadata beats the address, and the byline beats metadata unless the address sides with it', async () => {
    const [head, byline] = [published('2023-08-25'), '<p>2 November 2022</p>'];
    expect(await publishedOf({ head, url: 'https://example.org/2020/01/05/locks' })).toBe('2023-08-25');
    expect(await publishedOf({ head, byline })).toBe('2022-11-02');
    expect(await publishedOf({ head, byline, url: 'https://example.org/2023/08/25/locks' })).toBe('2023-08-25');
  });

  test("a moment in UTC moves to the publisher's day", async () => {
    const head = published('2020-01-01T03:10:00Z');
    expect(await publishedOf({ head })).toBe('2020-01-01');
    expect(await publishedOf({ head, url: 'https://example.org/2019/12/31/locks' })).toBe('2019-12-31');
    expect(await publishedOf({ head, byline: '<time datetime="2020-01-01T03:10Z">Dec 31, 2019</time>' })).toBe(
      '2019-12-31',
    );
    expect(await publishedOf({ head, byline: '<time datetime="2020-01-01T03:10Z">Dec 31</time>' })).toBe('2019-12-31');
    expect(await publishedOf({ head, url: 'https://example.org/2020/01/02/locks' })).toBe('2020-01-01');
  });
});

describe('03/04/2019', async () => {
  const byline = '<p>Posted 03/04/2019</p>';

  test.each(['en', 'en-US'])('is reported as ambiguous in %s, with the later reading as a bound', async (lang) => {
    expect(await datesOf({ byline, lang })).toEqual({
      published: null,
      modified: null,
      written: { date: '2019-04-03', source: 'byline', basis: 'bound' },
      ambiguous: ['2019-04-03', '2019-03-04'],
    });
  });

  test.each([
    [{ head: published('2019-03-04'), lang: 'en-GB' }, '2019-03-04'],
    [{ url: 'https://example.org/2019/04/locks' }, '2019-04-03'],
    [{ text: `${PROSE}<p>Tolls rose on 1/25/2018.</p>` }, '2019-03-04'],
    [{ text: `${PROSE}<p>Tolls rose on 25 January 2018.</p>` }, '2019-04-03'],
    [{ lang: 'en-GB' }, '2019-04-03'],
    [{ url: 'https://example.gov/locks' }, '2019-03-04'],
    [{ today: '2019-03-20' }, '2019-03-04'],
  ])('is settled by other evidence (%#)', async (parts, date) =>
    expect(await publishedOf({ byline, ...parts })).toBe(date),
  );
});
