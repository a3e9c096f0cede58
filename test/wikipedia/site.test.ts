import { expect, test } from 'vitest';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { findWikiSite } from '../../src/wikipedia/site.ts';

function site(href: string, { revision = 42, url = 'https://m.wiki.example/wiki/Marl' } = {}) {
  const script = `<script>RLCONF={"wgCurRevisionId":99,"wgRevisionId":${revision}};</script>`;
  return findWikiSite(parseHtml(`${script}<link rel="EditURI" href="${href}"><p>Text.</p>`), url);
}

test.each([
  ['/api.php?action=rsd', '/api.php'],
  ['//wiki.example/w/api.php?action=rsd', '/w/api.php'],
  ['https://other.example//third.example/api.php', '//third.example/api.php'],
])('the API of %s is on the page’s own origin', (href, path) => {
  expect(site(href)).toEqual({ api: `https://m.wiki.example${path}`, revision: 42 });
});

test('there is no history for a blog, a preview or a saved file', () => {
  expect(site('/xmlrpc.php?rsd')).toBeNull();
  expect(site('/w/api.php', { revision: 0 })).toBeNull();
  expect(site('/w/api.php', { url: 'file:///saved/marl.html' })).toBeNull();
});
