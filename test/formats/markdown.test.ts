import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDraft } from '../../src/formats/draft.ts';
import { escapeMarkdown } from '../../src/formats/escape.ts';
import { LIMITS } from '../../src/limits.ts';

const post = readFileSync(new URL('fixtures/post.md', import.meta.url), 'utf8');
const read = (text: string) => readDraft({ text, format: 'markdown' });
const datesOf = async (frontMatter: string) => (await read(`${frontMatter}\nThe road is closed.\n`)).page.dates;

describe('Markdown', () => {
  it.each([
    ['LF', post],
    ['CRLF', post.replaceAll('\n', '\r\n')],
    ['CR', post.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${post}`],
  ])('reads prose and leaves out code and markup, with %s', async (_, text) => {
    const { page } = await read(text);
    expect(page.sentences.map(({ role, text, quoted }) => `${quoted ? '> ' : ''}${role}: ${text}`)).toEqual([
      'title: Harbour works begin',
      'heading: What is changing',
      'prose: The harbour road is closed until Friday.',
      "prose: See the council's notice and the timetable.",
      '> prose: The ferry stopped last year, the mayor said [sic].',
      'item: Fish & chips cost $5 at the café.',
      'item: Run date --today to see the day.',
      'cell: Pier',
      'cell: State',
      'cell: North',
      'cell: It is shut for repairs.',
      'prose: The tide tables are free.',
      'prose: The lighthouse is open & lit.',
      'prose: The notice is on the quay.',
    ]);
    expect(page.title).toBe('Harbour works begin');
    expect(page.dates.written).toEqual({ date: '2019-03-06', source: 'front-matter', basis: 'exact' });
  });

  it('marks inline code, so that it is not reworded', async () => {
    const { page } = await read('It rained.  We *ran*\n`git  log` and <kbd>today</kbd>. Then `ls`');
    const code = page.sentences.map(({ text, code = [] }) => code.map(({ start, end }) => text.slice(start, end)));
    expect(code).toEqual([[], ['git log', 'today'], ['ls']]);
  });

  it('reads back any text that it has escaped', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'ab1.)*_`[]()<>#&;!~|\\{}%-+=:'), minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 5 }), async (words) => {
        const text = `So ${words.join(' ')} end`;
        const [escaped, plain] = await Promise.all([read(escapeMarkdown(text)), readDraft({ text, format: 'text' })]);
        expect(escaped.page.sentences.map((s) => s.text)).toEqual(plain.page.sentences.map((s) => s.text));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('keeps spans in order and inside the text, whatever the markup', async () => {
    const piece = fc.constantFrom(
      ...'The road. Shut \n \n\n * ** ` ``` [ ] (x) > - # | &amp; \\ <b> </b> <div> {{ }} --- :::'.split(' '),
      ' ',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
        const text = pieces.join('');
        const offsets = [0, ...(await read(text)).spans.flatMap(({ start, end }) => [start, end]), text.length];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([
    ['block quotes', '>'.repeat(1_000_000), /nested more than 512/],
    ['lists', `${'- '.repeat(500_000)}x`, /nested more than 512/],
    ['HTML', '<div>'.repeat(200_000), /nested more than 512/],
    ['marks', '[a]('.repeat(250_000), /5,000 Markdown marks/],
    ['size', 'a'.repeat(LIMITS.bytes + 1), /20 MB/],
  ])('refuses %s past the limit', async (_, text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it.each([
    ['spaces', `It${' '.repeat(1_000_000)}ends.`],
    ['an open bracket', `[It\n${'and the\n'.repeat(125_000)}ends.`],
  ])('gets through a megabyte of %s', async (_, text) => {
    expect((await read(text)).page.sentences.at(-1)?.text).toMatch(/ends\.$/);
  });
});

describe('front matter', () => {
  it.each([
    '---\ndate: 2019-03-06\n---',
    '---\nDate: "6 March 2019" # first run\n---',
    '---\npubDate: Mar 6, 2019\n...',
    '---\npublished: true\ndate: 2019-03-06 23:30:00 -0800\n---',
    '---\ndate:\n  created: 2019-03-06\n---',
    '---\ndate: 2018-01-01\npublishDate: 2019-03-06\n---',
    '---\ndate: 2019-03-06\nlastmod: 2019-03-20\n---',
    '+++\ndate = 2019-03-06T23:30:00-08:00\n+++',
    '+++\ndate = 2019-03-06\n+++',
    '{\n  "title": "Roads",\n  "date": "2019-03-06"\n}\n',
    'Title: Roads\nDate: 2019-03-06 10:20\nTags: a, b\n',
    '---\ndate: 2019-03-06\nlastmod: 0001-01-01T00:00:00Z\nupdated: v2\n---',
    '---\npublishDate: TBD\npubDate: 9999-12-31\ndate: 2019-03-06\n---',
    '---\ntitle: One: two\ndate: 2019-03-06\n---',
    '+++\ntitle = One\ndate = 2019-03-06\n+++',
  ])('finds the date in %j', async (frontMatter) => {
    expect((await datesOf(frontMatter)).written).toMatchObject({ date: '2019-03-06', basis: 'exact' });
  });

  it.each([
    '---\ndate: 2019-03-06\nupdated: 2021-05-01\n---',
    '---\nlast_update:\n  date: 2021-05-01\n---',
    '---\nms.date: 05/01/2021\n---',
    '---\nupdated: 2020-01-09\nlast_reviewed_on: 2021-05-01\n---',
  ])('takes a later revision as a bound in %j', async (frontMatter) => {
    expect((await datesOf(frontMatter)).written).toMatchObject({ date: '2021-05-01', basis: 'bound' });
  });

  it.each(['1970-01-01', '2019-02-31', 'YYYY-MM-DD', '{{ .Date }}'])('takes %s for no date', async (date) => {
    expect((await datesOf(`---\ndate: ${date}\n---`)).written).toBeNull();
  });

  it('takes a date with two readings as a bound at the later', async () => {
    expect(await datesOf('---\ndate: 03/04/2019\n---')).toMatchObject({
      published: null,
      written: { date: '2019-04-03', basis: 'bound' },
      ambiguous: ['2019-04-03', '2019-03-04'],
    });
  });

  it.each(['---\n\nThe pier is shut.\n\n---\n', 'Intro\n\n---\nNote: The pier is shut.\n\n---\n'])(
    'does not take rules for front matter in %j',
    async (text) => {
      expect((await read(text)).page.sentences.at(-1)?.text).toMatch(/The pier is shut\.$/);
    },
  );
});

it('leaves out the includes and embeds of Microsoft’s docs', async () => {
  const { page } = await read('[!INCLUDE [pier](../pier.md)]\n\n> [!VIDEO https://example.org/a]\n\nThe pier is shut.');
  expect(page.sentences.map(({ text }) => text)).toEqual(['The pier is shut.']);
});
