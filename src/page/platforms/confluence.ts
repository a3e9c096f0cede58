import type { SitePlatform } from './types.ts';

/** Atlassian's wiki. */
export const confluence: SitePlatform = {
  kind: 'wiki',
  generators: ['confluence'],
  lastEdit: ['.page-metadata .last-modified'],
};
