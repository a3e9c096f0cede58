import type { PageKind } from './types.ts';

const WIKI_GENERATOR = /wiki|confluence|moinmoin/i;
const DOCS_GENERATOR =
  /sphinx|docutils|mkdocs|docusaurus|vitepress|vuepress|gitbook|rustdoc|javadoc|doxygen|antora|starlight|mintlify|docfx|mdbook|nextra|pdoc|exdoc/i;
const DOCS_MARKUP =
  '.sphinxsidebar, .rst-content, .md-content, .theme-doc-markdown, .VPDoc, .theme-default-content, .nextra-toc, ol.chapter, mdbook-sidebar-scrollbox, .devsite-article, [itemtype$="/APIReference"]';
const DOCS_HOST = /^(?:docs?|documentation|manual|help|support|kb|devdocs)\.|\.(?:readthedocs|gitbook)\.io$/;
const DOCS_PATH = /\/(?:docs?|documentation|manual|handbook|reference|api|hc)\//;
const DATED_PATH = /\/(?:blogs?|news|posts?|changelog|releases?|announcements?|(?:19|20)\d\d)\//;

/** The kind of a page that is neither MediaWiki nor a thread. Wikis and documentation are rewritten in place. */
export function findKind(document: Document, url: string | null): Exclude<PageKind, 'thread'> {
  const generator = generatorOf(document);
  const { hostname, pathname } = url && URL.canParse(url) ? new URL(url) : { hostname: '', pathname: '' };
  if (WIKI_GENERATOR.test(generator) || hostname.startsWith('wiki.') || pathname.includes('/wiki/')) return 'wiki';
  // Documentation tools also publish blogs.
  if (DATED_PATH.test(pathname) || hostname.startsWith('blog.')) return 'article';
  const docs = DOCS_GENERATOR.test(generator) || DOCS_HOST.test(hostname) || DOCS_PATH.test(pathname);
  return docs || document.querySelector(DOCS_MARKUP) ? 'docs' : 'article';
}

export function generatorOf(document: Document): string {
  const tags = document.documentElement?.firstElementChild?.querySelectorAll('meta[name="generator" i]') ?? [];
  return Array.from(tags, (tag) => tag.getAttribute('content')).join(' ');
}
