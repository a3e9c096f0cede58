// The sites to check automatically are the ones that the user has granted, so the browser keeps the list.
import browser from 'webextension-polyfill';

export const ALL_SITES = '*://*/*';

/** The match pattern for a page's site, or null if it isn't on the web. */
export function siteOf(url: string): string | null {
  const parsed = URL.parse(url);
  return parsed && /^https?:$/.test(parsed.protocol) ? `*://${parsed.hostname}/*` : null;
}

export async function automaticSites(): Promise<string[]> {
  return (await browser.permissions.getAll()).origins ?? [];
}

export async function isAutomatic(url: string): Promise<boolean> {
  if (!siteOf(url)) return false;
  const { protocol, hostname } = new URL(url);
  return browser.permissions.contains({ origins: [`${protocol}//${hostname}/*`] });
}

/** Call it straight from a click, or the browser won't ask. A grant is stored, so a private window makes none. */
export async function addSite(pattern: string): Promise<boolean> {
  return !browser.extension.inIncognitoContext && browser.permissions.request({ origins: [pattern] });
}

export async function removeSites(patterns: string[]): Promise<void> {
  if (patterns.length > 0) await browser.permissions.remove({ origins: patterns });
}

/** Returns the way to stop. */
export function onSitesChanged(listener: () => void): () => void {
  const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
  for (const event of events) event.addListener(listener);
  return () => {
    for (const event of events) event.removeListener(listener);
  };
}

/** The host in a match pattern, such as `example.org`. */
export function hostOf(pattern: string): string {
  return pattern.split('/')[2] ?? pattern;
}
