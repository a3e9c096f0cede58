// Opens the card when the pointer rests on a highlight. It only listens: no event is stopped or cancelled.

import type { Mark } from '../highlights/marks.ts';
import { isElement } from '../view/viewport.ts';
import type { Card } from './card.ts';

const REST_MS = 280;
// The gap between two lines of a sentence is part of it.
const SLACK_PX = 4;
const CONTROLS = 'a[href], button, input, select, textarea, summary, label, [role="button"], [role="link"]';

function lineAt({ range }: Mark, { clientX: x, clientY: y }: PointerEvent): DOMRect | undefined {
  return [...range.getClientRects()].find(
    ({ left, right, top, bottom }) => x >= left && x <= right && y >= top - SLACK_PX && y <= bottom + SLACK_PX,
  );
}

function hasPlainWords(range: Range): boolean {
  const { commonAncestorContainer: holder, startContainer, startOffset, endContainer, endOffset } = range;
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  walker.currentNode = startContainer;
  for (let node: Node | null = startContainer; node && range.intersectsNode(node); node = walker.nextNode()) {
    const text = node.nodeValue?.slice(
      node === startContainer ? startOffset : 0,
      node === endContainer ? endOffset : undefined,
    );
    if (/\p{L}{3}/u.test(text ?? '') && !node.parentElement?.closest(CONTROLS)) return true;
  }
  return false;
}

/** Gives a function that starts to listen in a window: the tab's, or a frame's. */
export function watchPointing(signal: AbortSignal, card: Card, marks: () => Mark[]): (view: Window) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(event: PointerEvent, target: Element): void {
    const isBusy = event.buttons !== 0 || target.ownerDocument.getSelection()?.isCollapsed === false;
    const mark = isBusy ? undefined : marks().find((one) => one.range.intersectsNode(target) && lineAt(one, event));
    // A link may have a preview of its own, so the card gives way if there are other words to point at.
    if (mark && !(target.closest(CONTROLS) && hasPlainWords(mark.range))) card.pointAt(mark.finding.id, event);
    else card.leave();
  }

  function onPointer(event: PointerEvent): void {
    clearTimeout(timer);
    const [target] = event.composedPath() as Node[];
    if (card.contains(event) || !target || !isElement(target)) return;
    if (event.type === 'pointerdown') card.hide();
    // A finger can't rest on the text without selecting it, so a tap stands for pointing.
    else if (event.type === 'pointermove' || event.pointerType === 'touch') {
      if (card.isOpen || marks().length > 0) timer = setTimeout(() => rest(event, target), REST_MS);
    }
  }

  const options = { signal, capture: true, passive: true };
  const onLeave = (): void => {
    clearTimeout(timer);
    card.leave();
  };
  document.documentElement.addEventListener('pointerleave', onLeave, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  return (view) => {
    for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const)
      view.addEventListener(type, onPointer, options);
    view.addEventListener('wheel', (event) => card.contains(event) || onLeave(), options);
  };
}
