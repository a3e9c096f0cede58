import type { SitePlatform } from './types.ts';

/** Its pages name Docutils as their generator, or nothing at all. */
export const sphinx: SitePlatform = {
  kind: 'docs',
  generators: ['sphinx', 'docutils'],
  hosts: ['.readthedocs.io'],
  marks: ['.sphinxsidebar', '.rst-content'],
};
