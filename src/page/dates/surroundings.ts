// What the markup around a date says about whose date it is.

const OTHER_STORIES =
  /\b(related|recommend\w*|popular|trending|latest|recent|teaser|promo|sidebar|carousel|more (stories|news|posts|articles|from)|read (more|next)|(next|prev|previous) (post|article|story)|post navigation)\b/;
const FURNITURE =
  /\b(comments?|replies|disqus|caption|ticker|weather|today|current (date|time)|clock|cookie|modal|menu)\b/;
const ASIDE_TAGS = new Set(['aside', 'nav', 'figcaption', 'blockquote', 'table']);

/** An element's class and id as lower-case words. */
export function namesOf(element: Element): string {
  const names = `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`;
  return names
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

/** The element and its ancestors, up to but without the first that holds `anchor`. */
export function branchOf(element: Element, anchor: Element | null): Element[] {
  const trunk = new Set<Element>();
  for (let at = anchor; at; at = at.parentElement) trunk.add(at);
  const branch: Element[] = [];
  for (let at: Element | null = element; at && !trunk.has(at) && at.localName !== 'body'; at = at.parentElement) {
    branch.push(at);
  }
  return branch;
}

/** Whether the element belongs to another story, a comment or the site's furniture, seen from the article. */
export function isAside(element: Element, article: Element | null): boolean {
  return branchOf(element, article).some(
    (at) => ASIDE_TAGS.has(at.localName) || isOtherStory(at) || FURNITURE.test(namesOf(at)),
  );
}

export function isOtherStory(element: Element): boolean {
  return OTHER_STORIES.test(namesOf(element));
}
