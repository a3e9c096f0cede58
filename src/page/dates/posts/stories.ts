// The other stories on a page that holds several: an endless scroll, or the front page of a blog.
import type { Document, Element } from '../../dom.ts';
import type { Written } from '../../types.ts';
import { createOrderFinder } from '../shown/figure-order.ts';
import { type Landmarks, WEB_BEGINS } from '../sources/bylines.ts';
import { datePost } from './dates.ts';
import { type PostOptions, writtenOf } from './index.ts';

/** Makes a function that dates an element in another story: null if that has no date, undefined if it is in none. */
export function createStoryDater(
  document: Document,
  { headline, root }: Pick<Landmarks, 'headline' | 'root'>,
  { today, url = null }: PostOptions,
): (element: Element) => Written | null | undefined {
  const articles = [...document.querySelectorAll('article')];
  const stories = new Set<Element>(articles.filter((article) => !article.parentElement?.closest('article')));
  if (stories.size < 2) return () => undefined;
  const pageOrder = createOrderFinder(document, url);
  const ownStory = headline?.closest('article');
  const dateOf = (story: Element): Written | null | undefined => {
    if (story.contains(headline) || story.contains(root) || !story.querySelector('h1, h2, time')) return undefined;
    const written = writtenOf(datePost(story, stories, today), pageOrder);
    // The entries of a timeline are headed by the dates of their events.
    if (written && written.date < WEB_BEGINS) return undefined;
    // Some sites make each section an <article>, so one with no date must have a headline of its own.
    return written ?? (ownStory && story.querySelector('h1') ? null : undefined);
  };
  const dates = new Map<Element, Written | null | undefined>();
  return (element) => {
    const story = element.closest('article:not(article *)');
    if (story && !dates.has(story)) dates.set(story, dateOf(story));
    return story ? dates.get(story) : undefined;
  };
}
