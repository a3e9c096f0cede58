import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { pageOf, paragraphs, STORY, textsOf } from '../page/helpers.ts';

const TAGS = 'p b i a table tr td li select option svg foreignObject math body form textarea template br'.split(' ');
const markup = fc
  .array(
    fc.constantFrom(...TAGS.flatMap((tag) => [`<${tag}>`, `<${tag} id=x>`, `</${tag}>`]), 'a b', '&amp;', '<!--c-->'),
    { size: 'medium' },
  )
  .map((parts) => parts.join(''));

function shape(node) {
  if (!node.childNodes) return node.nodeName === '#comment' ? '' : (node.data ?? node.value);
  const name = node.localName ?? node.tagName;
  return `<${name} ${JSON.stringify(node.attributes ?? node.attrs)}>${node.childNodes.map(shape).join('')}</>`;
}

test('builds the same tree as parse5 does itself, however the tags are tangled', () => {
  fc.assert(
    fc.property(markup, fc.boolean(), (html, lines) => {
      expect(shape(parseHtml(html, { lines }))).toEqual(shape(parse(html)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('places text that crosses the edge of a chunk', () => {
  const html = `<p title="${'x'.repeat(2 ** 19 - 20)}">Fish &amp; chips\r\nfor two.</p>`;
  const { data, start, end } = parseHtml(html, { lines: true }).querySelector('p').firstChild;
  expect([data, html.slice(start, end)]).toEqual(['Fish & chips\nfor two.', 'Fish &amp; chips\r\nfor two.']);
});

test('reads the text on both sides of a huge table of figures', async () => {
  const table = `<table>${'<tr><td>1<td><a href=x>2</a>'.repeat(15_000)}</table>`;
  const page = await pageOf(`<article>${paragraphs(STORY.slice(0, 2))}${table}${paragraphs(STORY.slice(2))}`);
  expect(textsOf(page)).toEqual(STORY);
});
