import { expect, test } from 'vitest';
import { pageOf, paragraphs } from '../page/helpers.ts';
import { jsonLd } from './helpers.ts';

// Software often prints its own dates month first, wherever the site is.
const BODY = `<article><h1>Locks</h1><p>02/10/2020</p>${paragraphs()}<p>The lock was built on May 14, 1921, by hand.</p></article>`;
const datesOf = async ({ html = '', head = '', body = '', url = 'https://example.com/locks' }) =>
  (await pageOf(`<html ${html}><head>${head}</head><body ${body}>${BODY}`, url)).dates;

test.each([
  { html: 'xml:lang="en-GB"' },
  { html: 'lang="en" xml:lang="en-gb"' },
  { html: 'lang="en-GB-oxendict"' },
  { body: 'lang="en-AU"' },
  { head: '<meta http-equiv="Content-Language" content="en-IE">' },
  { head: '<meta name="DC.language" content="en-NZ">' },
  { head: jsonLd({ '@type': 'WebPage', inLanguage: 'en-GB' }) },
  { head: '<link rel="alternate" hreflang="en-ZA" href="https://example.com/locks">' },
  { head: '<link rel="canonical" href="https://example.co.uk/locks">' },
  { url: 'https://example.com/en-gb/locks' },
  { url: 'https://example.com/en/gb/locks' },
  { url: 'https://example.com/uk/locks' },
  { url: 'https://uk.example.com/locks' },
  { url: 'https://example.com/locks?hl=en_GB' },
])('02/10/2020 is in October given %o', async (page) => {
  expect((await datesOf(page)).published?.date).toBe('2020-10-02');
});

test.each([
  { head: '<link rel="alternate" hreflang="en-GB" href="https://example.co.uk/locks">' },
  { url: 'https://example.com/in/ukulele' },
  { url: 'https://example.gov/locks' },
])('and in February given %o', async (page) => {
  expect((await datesOf(page)).published?.date).toBe('2020-02-10');
});

test('the user is asked where the language and the address disagree', async () => {
  expect(await datesOf({ html: 'xml:lang="en-GB"', url: 'https://example.edu/locks' })).toMatchObject({
    published: null,
    ambiguous: ['2020-10-02', '2020-02-10'],
  });
});
