import type { SitePlatform } from './types.ts';

/** It is recognised and read by `src/page/wiki`. The notes are those of the desktop, older and mobile skins. */
export const mediaWiki: SitePlatform = {
  kind: 'wiki',
  lastEdit: ['#footer-info-lastmod', '#lastmod', '.last-modified-bar'],
};
