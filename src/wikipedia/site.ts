import { wikiSetting } from '../page/wiki/view.ts';

/** The revision that a MediaWiki page shows, and where its wiki answers. */
export interface WikiSite {
  api: string;
  revision: number;
}

/** Null off a wiki, and on a page that shows no saved revision, such as a preview. */
export function findWikiSite(document: Document, pageUrl: string): WikiSite | null {
  const discovery = document.querySelector('link[rel="EditURI"]')?.getAttribute('href');
  if (!discovery || !/^https?:/.test(pageUrl) || !URL.canParse(discovery, pageUrl)) return null;
  // Only the path is taken: a mobile site names its desktop host, and no request may leave the page's origin.
  const api = new URL(new URL(pageUrl).origin);
  api.pathname = new URL(discovery, pageUrl).pathname;
  if (!api.pathname.endsWith('/api.php')) return null;
  const revision = Number(wikiSetting(document, 'wgRevisionId'));
  return revision > 0 ? { api: api.href, revision } : null;
}

/** The article as it stands now. */
export function currentUrl({ api }: WikiSite, document: Document): string {
  return new URL(`index.php?curid=${Number(wikiSetting(document, 'wgArticleId'))}`, api).href;
}

/** Both ends are named, because "previous" by id is not always previous in time. */
export function diffUrl({ api }: WikiSite, revision: number, previous: number | undefined): string {
  return new URL(previous ? `index.php?diff=${revision}&oldid=${previous}` : `index.php?oldid=${revision}`, api).href;
}
