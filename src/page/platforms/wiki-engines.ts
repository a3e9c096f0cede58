import type { SitePlatform } from './types.ts';

/** Engines of which we know only the name. "wiki" covers DokuWiki, TiddlyWiki and their kin. */
export const wikiEngines: SitePlatform = {
  kind: 'wiki',
  generators: ['wiki', 'moinmoin'],
};
