import type { Document } from './dom.ts';
import { selectAll, sitePlatforms } from './platforms/index.ts';
import type { SitePlatform } from './platforms/types.ts';
import type { PageKind } from './types.ts';

const DOCS_HOST = /^(?:docs?|documentation|manual|help|support|kb|devdocs)\./;
const DOCS_PATH = /\/(?:docs?|documentation|manual|handbook|reference|api|hc)\//;
const DATED_PATH = /\/(?:blogs?|news|posts?|changelog|releases?|announcements?|(?:19|20)\d\d)\//;

/** The kind of a page that is neither MediaWiki nor a thread. Wikis and documentation are rewritten in place. */
export function findKind(document: Document, address: string): Exclude<PageKind, 'thread'> {
  const generator = generatorOf(document).toLowerCase();
  const { hostname, pathname } = URL.canParse(address) ? new URL(address) : { hostname: '', pathname: '' };
  const isMadeAs = (kind: SitePlatform['kind']): boolean => {
    const signs = (key: 'generators' | 'hosts' | 'marks'): string[] =>
      sitePlatforms().flatMap((platform) => (platform.kind === kind && platform[key]) || []);
    return (
      signs('generators').some((name) => generator.includes(name)) ||
      signs('hosts').some((ending) => hostname.endsWith(ending)) ||
      selectAll(document, signs('marks')).length > 0
    );
  };
  if (hostname.startsWith('wiki.') || pathname.includes('/wiki/') || isMadeAs('wiki')) return 'wiki';
  // Documentation tools also publish blogs.
  if (DATED_PATH.test(pathname) || hostname.startsWith('blog.')) return 'article';
  return DOCS_HOST.test(hostname) || DOCS_PATH.test(pathname) || isMadeAs('docs') ? 'docs' : 'article';
}

export function generatorOf(document: Document): string {
  const tags = document.documentElement?.firstElementChild?.querySelectorAll('meta[name="generator" i]') ?? [];
  return Array.from(tags, (tag) => tag.getAttribute('content')).join(' ');
}
