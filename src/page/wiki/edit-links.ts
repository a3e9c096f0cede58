import type { Block } from '../content/blocks.ts';
import type { Element } from '../dom.ts';

const EDIT_LINK = 'a[href*="?action=edit"], a[href*="&action=edit"]';

/** The link that edits the text above the first heading. A page that the reader may not edit has none. */
export function leadEditUrl(body: Element, pageUrl: string | null): string | undefined {
  const tab = body.querySelector('#ca-edit');
  const url = resolve(tab?.matches(EDIT_LINK) ? tab : tab?.querySelector(EDIT_LINK), pageUrl);
  url?.searchParams.set('section', '0');
  return url?.href;
}

export function sectionEditUrl({ box }: Block, pageUrl: string | null): string | undefined {
  // The link is inside the heading in older versions, and beside it in newer ones.
  const heading = box.element.closest('.mw-heading') ?? box.element.closest('h1, h2, h3, h4, h5, h6');
  return resolve(heading?.querySelector('.mw-editsection, .editsection')?.querySelector(EDIT_LINK), pageUrl)?.href;
}

/** We open this link for the user, so it has to lead to the same wiki. */
function resolve(link: Element | null | undefined, pageUrl: string | null): URL | null {
  const href = link?.getAttribute('href');
  if (!href || !pageUrl || !URL.canParse(href, pageUrl)) return null;
  const url = new URL(href, pageUrl);
  return /^https?:$/.test(url.protocol) && url.origin === new URL(pageUrl).origin ? url : null;
}
