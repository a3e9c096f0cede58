// Where sentences are on the screen.

export function elementOf(node: Node): Element | null {
  if (node instanceof ShadowRoot) return node.host;
  return node instanceof Element ? node : node.parentNode && elementOf(node.parentNode);
}

/** The node's element and those around it, out through any shadow roots. */
export function* ancestors(node: Node): Generator<Element> {
  for (let element = elementOf(node); element; element = element.parentNode && elementOf(element.parentNode)) {
    yield element;
  }
}

/** The first of `count` ranges that isn't above the viewport. Bisection assumes that text runs down the page. */
export function firstVisible(count: number, rangeAt: (index: number) => Range | null): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rangeAt(middle)?.getBoundingClientRect().bottom ?? 0) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Opens folded sections, as the browser's own find does, and brings the range to the middle of the screen. */
export function reveal(range: Range): void {
  const around = [...ancestors(range.startContainer)];
  for (const element of around) {
    if (element instanceof HTMLDetailsElement && !element.open) element.open = true;
    if (element.getAttribute('hidden') !== 'until-found') continue;
    element.dispatchEvent(new Event('beforematch', { bubbles: true }));
    element.removeAttribute('hidden');
  }
  const scrollTowards = (scroller: Element | Window, middle: number): void =>
    scroller.scrollBy({ top: range.getBoundingClientRect().top - middle, behavior: 'instant' });
  for (const element of around) {
    if (element === document.documentElement || !/auto|scroll/.test(getComputedStyle(element).overflowY)) continue;
    scrollTowards(element, element.getBoundingClientRect().top + element.clientHeight * 0.4);
  }
  scrollTowards(window, innerHeight * 0.4);
}
