// What the markup around a date says about whose date it is.

import { findWrittenDates } from '../../../calendar/written-date.ts';
import { classOf, idOf } from '../../content/elements.ts';
import type { Element } from '../../dom.ts';

const OTHER_STORIES =
  /\b(related|recommend\w*|popular|trending|latest|(?<!(time|stamp|date) )recent|teaser|promo|carousel|more (stories|news|posts|articles|from)|read (more|next)|(next|prev|previous) (post|article|story)|post navigation|nav (previous|next))\b/;
const COMMENTS = /\b(comments?|commentlist|replies|disqus)\b/;
const COMMENT_COUNT = /\d\s+comments?$/i;
const FURNITURE = /\b(ticker|weather|today|todays|current (date|time)|date now|clock|cookie|masthead|top ?bar)\b/;
/** Classes such as "has-comments" and "tag-weather" describe the article, not the element. */
const DESCRIPTIVE_CLASS = /(^|\s)(has|with|no|tag|category)-\S*/g;
const FOREIGN_HEADING =
  /^\s*(related|recommended|(most )?popular|trending|(latest|recent|more|other) (stories|news|posts|articles|from)|read (more|next)|you (may|might) also|(\d+ )?(comments?|responses?|replies)\b)/i;
const PAGE_LINK = 'a[href]:not([rel~="author"], [rel~="bookmark"], [href*="author"], [href*="profile"], [href^="#"])';
const BYLINE_WORD = /\b(published|posted|updated|by)\b/i;
const LONGEST_CARD = 1000;

/** An element's class and id as lower-case words. */
export function namesOf(element: Element): string {
  return `${classOf(element)} ${idOf(element)}`
    .replace(DESCRIPTIVE_CLASS, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

/** The element and its ancestors, below the body and below any that is in `trunk`. */
export function branchOf(element: Element | null, trunk?: Set<Element>): Element[] {
  const branch: Element[] = [];
  for (let at = element; at && at.localName !== 'body' && !trunk?.has(at); at = at.parentElement) branch.push(at);
  return branch;
}

export function isOtherStory(element: Element): boolean {
  return OTHER_STORIES.test(namesOf(element));
}

export function isComment(element: Element): boolean {
  const names = namesOf(element);
  // A byline often holds the count of comments.
  if (!COMMENTS.test(names) || /\b((entry|post|article) meta|byline)\b/.test(names)) return false;
  return element.querySelector('p, li') !== null || !COMMENT_COUNT.test(element.textContent.trimEnd().slice(-20));
}

/**
 * Makes a test of whether an element belongs to another story, a comment or the site's furniture.
 * What holds the headline or the text is the article's own, whatever it is called.
 */
export function createStrayTest(headline: Element | null, root: Element | null): (element: Element) => boolean {
  const trunk = new Set([...branchOf(headline), ...branchOf(root)]);
  const story = root && headline?.closest('article');
  // Where an <article> holds the whole story, a box outside it has to say that it is the byline.
  const isOutside = (at: Element): boolean => {
    if (!story?.contains(root) || story.contains(at)) return false;
    const links = (): boolean => at.querySelector(PAGE_LINK) !== null;
    if (at.localName === 'article' || at.localName === 'li') return links();
    return at.matches('aside, .sidebar') && !BYLINE_WORD.test(at.textContent);
  };
  const verdicts = new Map<Element, boolean>();
  return (element) =>
    branchOf(element, trunk).some((at) => {
      const verdict = verdicts.get(at) ?? (isForeign(at) || isOutside(at));
      verdicts.set(at, verdict);
      return verdict;
    });
}

function isForeign(element: Element): boolean {
  const { localName } = element;
  const names = namesOf(element);
  if (localName === 'html' || localName === 'head') return false;
  if (localName === 'figcaption' || localName === 'blockquote') return true;
  const leadsAway = localName === 'nav' || (localName === 'aside' && element.firstElementChild?.matches(PAGE_LINK));
  if (leadsAway && !BYLINE_WORD.test(element.textContent)) return true;
  // Design systems also call any small print a caption, the byline included.
  if (/\bcaption\b/.test(names) && !element.parentElement?.querySelector('h1')) return true;
  if (OTHER_STORIES.test(names) || isComment(element) || FURNITURE.test(names)) return true;
  const heading = element.firstElementChild;
  if (heading && /^h[2-5]$/.test(heading.localName) && FOREIGN_HEADING.test(heading.textContent)) return true;
  const isBox = /^(aside|nav|table)$/.test(localName) || /\b(sidebar|widget area)\b/.test(names);
  return (isBox && listsDates(element)) || isCard(element);
}

/** A box beside the article may hold its byline, but not one with a date for each of several items. */
function listsDates(box: Element): boolean {
  const text = box.textContent.replace(/\s+/g, ' ').slice(0, 3000);
  const dates = new Set(findWrittenDates(text).map(({ readings }) => readings[0]));
  return dates.size > (/published|updated/i.test(text) ? 2 : 1);
}

/** A card for another story has a heading that links to it. */
export function isCard(element: Element): boolean {
  if (!/^(a|li|article|div)$/.test(element.localName)) return false;
  const heading = element.querySelector('h2, h3, h4');
  const link = heading?.querySelector('a[href]') ?? heading?.closest('a[href]');
  const isTitle =
    !!link && !link.getAttribute('href')?.startsWith('#') && link.textContent.trim().split(/\s+/).length > 3;
  return isTitle && element.textContent.replace(/\s+/g, ' ').length < LONGEST_CARD;
}
