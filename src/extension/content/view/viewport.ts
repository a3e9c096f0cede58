// Where sentences are on the screen.

// A frame's nodes are instances of its own window's classes, so `instanceof` would not know them.
export function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

export function isShadowRoot(node: Node | null): node is ShadowRoot {
  return node?.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

export function elementOf(node: Node): Element | null {
  if (isShadowRoot(node)) return node.host;
  return isElement(node) ? node : node.parentNode && elementOf(node.parentNode);
}

function frameOf(node: Node): Element | null {
  return node.ownerDocument?.defaultView?.frameElement ?? null;
}

/** The node's element and those around it, out through any shadow roots and frames. */
export function* ancestors(node: Node): Generator<Element> {
  const outerOf = (inner: Element): Element | null =>
    (inner.parentNode && elementOf(inner.parentNode)) ?? frameOf(inner);
  for (let element = elementOf(node); element; element = outerOf(element)) yield element;
}

/** Where in the tab the window that shows the node begins. */
export function originOf(node: Node): { x: number; y: number } {
  const frame = frameOf(node);
  if (!frame) return { x: 0, y: 0 };
  const [{ x, y }, { paddingLeft, paddingTop }] = [rectOf(frame), getComputedStyle(frame)];
  return {
    x: x + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: y + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

/** In the tab's own window, whichever frame it is in. */
export function rectOf(shown: Element | Range): DOMRect {
  const origin = originOf('startContainer' in shown ? shown.startContainer : shown);
  const { x, y, width, height } = shown.getBoundingClientRect();
  return new DOMRect(origin.x + x, origin.y + y, width, height);
}

/** The first of `count` ranges that isn't above the viewport. Bisection assumes that text runs down the page. */
export function firstVisible(count: number, rangeAt: (index: number) => Range | null): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    const range = rangeAt(middle);
    if (range && rectOf(range).bottom < Math.max(0, originOf(range.startContainer).y)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Opens folded sections, as the browser's own find does, and brings the range to the middle of the screen. */
export function reveal(range: Range): void {
  const around = [...ancestors(range.startContainer)];
  for (const element of around) {
    if (element.matches('details:not([open])')) element.setAttribute('open', '');
    if (element.getAttribute('hidden') !== 'until-found') continue;
    element.dispatchEvent(new Event('beforematch', { bubbles: true }));
    element.removeAttribute('hidden');
  }
  const scrollTowards = (scroller: Element | Window, middle: number): void =>
    scroller.scrollBy({ top: rectOf(range).top - middle, behavior: 'instant' });
  for (const element of around) {
    const { documentElement, defaultView: view } = element.ownerDocument;
    if (element === documentElement) {
      if (view) scrollTowards(view, originOf(element).y + view.innerHeight * 0.4);
    } else if (/auto|scroll/.test(getComputedStyle(element).overflowY)) {
      scrollTowards(element, rectOf(element).top + element.clientHeight * 0.4);
    }
  }
}
