import type { SitePlatform } from './types.ts';

/** Tools of which we know only how to recognise them. */
export const docsTools: SitePlatform = {
  kind: 'docs',
  generators: [
    'antora',
    'docfx',
    'docusaurus',
    'doxygen',
    'exdoc',
    'gitbook',
    'javadoc',
    'mdbook',
    'mintlify',
    'mkdocs',
    'nextra',
    'pdoc',
    'rustdoc',
    'starlight',
    'vitepress',
    'vuepress',
  ],
  hosts: ['.gitbook.io'],
  marks: [
    '.md-content', // Material for MkDocs
    '.theme-doc-markdown', // Docusaurus
    '.VPDoc', // VitePress
    '.theme-default-content', // VuePress
    '.nextra-toc',
    'ol.chapter', // mdBook
    'mdbook-sidebar-scrollbox',
    '.devsite-article', // Google's developer sites
    '[itemtype$="/APIReference"]',
  ],
};
