// Furniture is whatever surrounds an article or is slipped into it. These are hints: a wrapper round the whole page
// may well be called "has-sidebar", so the callers also look at what an element holds.
import type { Element } from '../dom.ts';
import { wordSet } from '../words.ts';
import { classOf, hasHidingClass, idOf } from './elements.ts';

/** Comments and consent forms are `bulky`: they can outweigh the article. `doubtful` names are also given to content. */
export type Furniture = 'bulky' | 'aside' | 'doubtful';

const ASIDE_ELEMENTS = wordSet('aside footer form address noscript');
const ASIDE_ROLES = wordSet(`
  navigation complementary contentinfo banner dialog alertdialog menu menubar search toolbar tooltip tablist
  doc-endnotes doc-footnote doc-bibliography doc-toc`);
const BULKY = wordSet(
  'comment comments commentlist disqus respond replies discussion cookie cookies consent gdpr onetrust cookiebot',
);
const ASIDE = wordSet(`
  sidebar footer nav navbar navigation menu breadcrumb breadcrumbs pagination pager toolbar
  related relatedposts recommended recommendations recirc recirculation trending popular teasers outbrain taboola
  subscribe subscription signup login donate promo promotion ad ads advert advertisement advertising
  modal popup tooltip dropdown byline bio dateline timestamp credit credits copyright disclaimer disclosure legal
  footnotes references signature noprint nocontent`);
const DOUBTFUL = wordSet(`
  widget rail masthead banner overlay share sharing sharedaddy social newsletter cta sponsor sponsored
  author authors meta tags reactions gallery slideshow carousel`);
const ASIDE_PHRASE =
  /\btoc$|^toc-(?!title)|table-of-contents|print-(?:header|only)|read-(?:more|next|also)|more-(?:stories|from|on|news)|most-(?:read|viewed)|also-(?:read|like)|sign-up|side-bar|(?:next|prev|previous)-(?:post|article|story)|about-the|user-(?:info|details|card)|post-notice/;
const BOILERPLATE =
  /footer|contentinfo|cookie|consent|gdpr|onetrust|dialog|modal|popup|newsletter|subscri|sign-?up|login|legal|disclaimer|copyright/i;
/** Class names that describe the state or subject of the content, and page builders that call everything a widget. */
const NOT_A_ROLE =
  /^(?:tag|category|topic|author-(?!bio|box|info|desc|card|name|detail|prof|wrap|cont|block|sect|about)|has|with|no|is|elementor|hs-cos|widget-type|siteorigin|so-widget)\b|-(?:has|with|without|no)-|[:[]/;

/** `known` remembers the names already judged, since a page uses the same ones again and again. */
export function furnitureOf(element: Element, known: Map<string, Furniture | null>): Furniture | null {
  const names = `${classOf(element)} ${namingId(element)}`;
  if (!known.has(names)) known.set(names, furnitureByName(names));
  const named = known.get(names) ?? null;
  if (named && named !== 'doubtful') return named;
  const aside =
    ASIDE_ELEMENTS.has(element.localName) ||
    ASIDE_ROLES.has(element.getAttribute('role') ?? '') ||
    element.getAttribute('aria-hidden') === 'true' ||
    hasHidingClass(element);
  return aside ? 'aside' : named;
}

/** Furniture that says the same on every page of a site. */
export function isBoilerplate(element: Element): boolean {
  return BOILERPLATE.test(
    `${element.localName} ${element.getAttribute('role')} ${classOf(element)} ${namingId(element)}`,
  );
}

/** The id of a heading or section is made from its words, so it says nothing about its role. */
function namingId(element: Element): string {
  const { localName } = element;
  const id = idOf(element);
  if (!id || /^h\d$/.test(localName)) return '';
  return id.split('-').length > 4 || (localName === 'section' && !/comments|related/.test(id)) ? '' : id;
}

function furnitureByName(names: string): Furniture | null {
  let found: Furniture | null = null;
  const hyphenated = names.replace(/([a-z])(?=[A-Z])|_/g, '$1-').toLowerCase();
  for (const name of hyphenated.split(/\s+/)) {
    if (NOT_A_ROLE.test(name)) continue;
    const words = name.split(/[-\d]+/);
    if (words.some((word) => BULKY.has(word))) return 'bulky';
    if (words.some((word) => ASIDE.has(word)) || ASIDE_PHRASE.test(name)) found = 'aside';
    else if (words.some((word) => DOUBTFUL.has(word))) found ??= 'doubtful';
  }
  return found;
}
