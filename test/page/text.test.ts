import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, LIMITS } from '../../src/limits.ts';
import { readText } from '../../src/page/text.ts';
import { textsOf } from './helpers.ts';

const split = (text) => textsOf(readText(text).page);
const SEEDED = { seed: 2027, numRuns: 300 };

describe('sentences', () => {
  // A bar marks where one sentence ends and the next begins.
  test.each([
    ['inside quotes', 'She said, “It is over.” |He left. |"Is it?" |Nobody knew.'],
    ['inside brackets', 'The pier shut. |(It had rotted.) |Work starts soon.'],
    ['with no space after the stop', 'The pier has closed.|Police are there.|It may reopen.'],
    ['after a unit', 'The dose was 400 mg. |I have halved it. |It takes 50 ms. |That is quick.'],
    ['with titles', 'Dr. Okafor met Gov. Reyes and Lt. Col. Hart at Mt. Hood.'],
    ['with initials', 'J. R. Hartley wrote to Mary A. Lane. |She chose plan B. |It worked.'],
    ['with dotted names', 'The U.S. Navy left the U.K. |It sailed at 5 p.m. Tuesday.'],
    ['with firms and states', 'Acme Inc. Chairman Lee lives in Salem, Ore. |He met Ann Roe (D-Calif.) Friday.'],
    ['with a short word in a bracket', 'It costs $900 (Orig. $1,599) or £5 (Reg. 8). |It sold out. |40 were made.'],
    ['with numbers', 'No. 5 opens on Jan. 12 at $3.50 a head. |She said no. |Then she left.'],
    ['with addresses and code', 'See example.com or React.Component for v2.1 of Node.js today.'],
    ['with a question in speech', '“Is it open?” Maria asked. |“Why?” he said.'],
    ['with an ellipsis', 'It was... Tuesday, I think… |The rest is lost.'],
    ['in capitals', 'MR. HOLT OF THE U.S. NAVY SPOKE ON JAN. 5. |THE PIER IS SHUT.'],
    ['in small letters', 'the server keeps failing. |any ideas? |i tried approx. ten times.'],
  ])('%s', (_, marked) => {
    expect(split(marked.replaceAll('|', ''))).toEqual(marked.split('|').map((text) => text.trim()));
  });

  test('footnote marks pasted as text belong to neither sentence', () => {
    expect(split('The mine is shut.[3][4] It may reopen.[citation needed]')).toEqual([
      'The mine is shut.',
      'It may reopen.',
    ]);
  });

  test.each([
    '“It shut. We left. It was sad,” she said. Nobody came.',
    '"It shut. We left. It was sad," she said. Nobody came.',
    "'It's shut. The boys' club left. It was sad,' she said. Nobody came.",
    '‘It’s shut. We left. It was sad,’ she said. Nobody came.',
  ])('know that they start inside a quotation: %s', (text) => {
    expect(readText(text).page.sentences.map(({ quoted }) => !!quoted)).toEqual([false, true, true, false]);
  });

  test('apostrophes and inches open no quotation', () => {
    const { page } = readText(`In the '90s the boys' 12" singles sold. They don't now.`);
    expect(page.sentences.map(({ quoted }) => !!quoted)).toEqual([false, false]);
  });
});

describe('plain text', () => {
  test('a blank line ends a paragraph, and a list has items', () => {
    const { page } = readText('Harbour news\r\n \r\nBring these:\r\n- a rope that is\r\n  long\r\n2. a lamp');
    expect(page.sentences).toEqual([
      { text: 'Harbour news', role: 'prose', block: 0 },
      { text: 'Bring these:', role: 'prose', block: 1 },
      { text: 'a rope that is long', role: 'item', block: 2 },
      { text: 'a lamp', role: 'item', block: 3 },
    ]);
  });

  test('wrapping and odd spaces change nothing, and offsets lead back to the input', () => {
    const clean =
      'Dr. Lin said - in the U.S. - that it shut last year. “It is over.” No. 5 opens on Jan. 12 at 5 p.m. Friday.';
    const words = clean.split(' ');
    const gap = fc.constantFrom(' ', '  ', '\n', '\r\n', '\r', '\u00a0', '\t', ' \n  ');
    fc.assert(
      fc.property(fc.array(gap, { minLength: words.length, maxLength: words.length }), (gaps) => {
        const input = `\ufeff${words.map((word, index) => word + gaps[index]).join('')}`;
        const { page, inputOffset } = readText(input);
        expect(textsOf(page)).toEqual(split(clean));
        const start = page.sentences[0].text.indexOf('last year');
        expect(input.slice(inputOffset(0, start), inputOffset(0, start + 9))).toMatch(/^last\s+year$/);
      }),
      SEEDED,
    );
  });

  test('any text keeps all its words, in order, each character where the offsets say', () => {
    const parts = [
      'the',
      'The',
      'U.S.',
      'Dr',
      'é',
      '😀',
      '5',
      ' ',
      ' ',
      '\n',
      '\n\n',
      '\u200b',
      '\u00ad',
      ...'.?!…"“”\'()',
    ];
    const letters = (text) => text.replace(/\P{L}/gu, '');
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...parts), maxLength: 40, size: 'max' }), (input) => {
        const { page, spans, inputOffset } = readText(input);
        expect(letters(textsOf(page).join(''))).toBe(letters(input));
        for (const [index, { text }] of page.sentences.entries()) {
          expect(spans[index].start).toBeGreaterThanOrEqual(spans[index - 1]?.end ?? 0);
          const mapped = text.split('').map((unit, at) => (unit === ' ' ? unit : input[inputOffset(index, at)]));
          expect(mapped.join('')).toBe(text);
        }
      }),
      SEEDED,
    );
  });

  test.each(['word ', 'a', 'A. ', 'a-', ' "', '[1]'])('a megabyte of %j is read whole', (unit) => {
    const input = `Here ${unit.repeat(1e6 / unit.length)}end`;
    expect(readText(input).spans).toEqual([{ start: 0, end: input.length }]);
  });

  test('input past a limit is refused', () => {
    expect(() => readText('Go on. '.repeat(LIMITS.sentences + 1))).toThrow(/50,000 sentences/);
    expect(() => readText('a'.repeat(LIMITS.bytes + 1))).toThrow(InputError);
  });
});

describe('language', () => {
  test.each([
    ['ok', 'Juan de la Cruz y del Río, 41, El Paso, Los Angeles, Las Vegas: 3-2, 6-4.'],
    ['ok', 'Tokyo (東京都) is large.'],
    ['ok', 'FLIGHTS TO LOS ANGELES, LAS VEGAS, EL PASO RESUME.'],
    ['ok', 'Guten Tag.'],
    ['ok', 'See https://example.org/en/es/un?que=1 now.'],
    ['no-text', ' \n *** '],
    ['unsupported-language', 'Die Fähre fährt heute nicht, und der Hafen ist bis Freitag für alle gesperrt.'],
    ['unsupported-language', 'Le port est fermé pour une semaine et les bateaux restent au quai.'],
    ['unsupported-language', 'El puerto está cerrado por una semana y los barcos se quedan en el muelle.'],
    ['unsupported-language', 'DE HAVEN IS NIET OPEN EN HET VEER GAAT OOK NIET NAAR EEN ANDERE STAD.'],
    ['unsupported-language', 'Порт закрыт до пятницы.'],
    ['unsupported-language', '港は金曜日まで閉鎖されています。'],
  ])('%s: %s', (status, text) => {
    expect(readText(text).page.status).toBe(status);
  });
});

test.each([
  ['month-first', 'It opened on March 8, 2019, in a new colour.'],
  ['day-first', 'It opened on 8th March in the center.'],
  ['month-first', 'The center has a new color.'],
  ['day-first', 'It opened in March 2019.'],
])('dates are written %s in: %s', (style, text) => {
  expect(readText(text).page.dateStyle).toBe(style);
});

test.each([
  [['It opened at 9 a.m.', 'Nobody came.']],
  [['It opened at 9 a.m. Friday.', 'It shut at 5 p.m. New York time.']],
  [['At 9 a.m. Smith left.']],
  [['it is shut.', 'we go home.']],
])('splits after a time of day, and in lower case: %j', (sentences) => {
  expect(readText(sentences.join(' ')).page.sentences.map(({ text }) => text)).toEqual(sentences);
});

test('tells the language of one sentence with no English in it', () => {
  expect(readText('De haven is tot vrijdag gesloten omdat de kade wordt hersteld.').page.status).toBe(
    'unsupported-language',
  );
});
