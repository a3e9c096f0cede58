import { expect, test } from 'vitest';
import manifest from '../../manifest.json' with { type: 'json' };
import { parseHtml } from '../../src/formats/html/dom.ts';
import { contactOf, userAgent } from '../../src/wikipedia/agent.ts';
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

test.each([
  [{}, 'BestBefore/1.0 (browser extension)'],
  [{ homepage: 'https://a.example/' }, 'BestBefore/1.0 (https://a.example/; browser extension)'],
  [{ bugs: { url: 'https://a.example/bugs' } }, 'BestBefore/1.0 (https://a.example/bugs; browser extension)'],
  [{ repository: 'git+https://a.example/b.git' }, 'BestBefore/1.0 (https://a.example/b; browser extension)'],
])('the contact comes from the package’s metadata, or there is none: %j', (metadata, agent) => {
  expect(userAgent({ version: '1.0', homepage_url: contactOf({ name: 'best-before', ...metadata }) })).toBe(agent);
});

test('no default shortcut ends in a character, so none can be a wiki’s access key', () => {
  const keys = Object.values(manifest.commands).flatMap(({ suggested_key }) => Object.values(suggested_key));
  expect(keys).toHaveLength(3);
  for (const key of keys) expect(key).toMatch(/\+(?:Home|End|PageUp|PageDown)$/);
});

test('there is no history for a blog, a preview or a saved file', () => {
  expect(site('/xmlrpc.php?rsd')).toBeNull();
  expect(site('/w/api.php', { revision: 0 })).toBeNull();
  expect(site('/w/api.php', { url: 'file:///saved/marl.html' })).toBeNull();
});
