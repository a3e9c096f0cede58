// Opens the card when the pointer rests on a highlight. It only listens: no event is stopped or cancelled.
import type { Card } from './card.ts';
import type { Mark } from './view.ts';

const REST_MS = 280;
// The gap between two lines of a sentence is part of it.
const SLACK_PX = 4;
const CONTROLS = 'a[href], button, input, select, textarea, summary, label, [role="button"], [role="link"]';

function lineAt({ range }: Mark, { clientX: x, clientY: y }: PointerEvent): DOMRect | undefined {
  return [...range.getClientRects()].find(
    ({ left, right, top, bottom }) => x >= left && x <= right && y >= top - SLACK_PX && y <= bottom + SLACK_PX,
  );
}

export function watchPointing(signal: AbortSignal, card: Card, marks: () => Mark[]): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(event: PointerEvent, target: Element): void {
    const isBusy = event.buttons !== 0 || target.closest(CONTROLS) || getSelection()?.isCollapsed === false;
    const mark = isBusy ? undefined : marks().find((one) => one.range.intersectsNode(target) && lineAt(one, event));
    if (mark) card.pointAt(mark, event);
    else card.leave();
  }

  function onPointer(event: PointerEvent): void {
    clearTimeout(timer);
    const [target] = event.composedPath();
    if (card.contains(event) || !(target instanceof Element)) return;
    if (event.type === 'pointerdown') card.hide();
    // A finger can't rest on the text without selecting it, so a tap stands for pointing.
    else if (event.type === 'pointermove' || event.pointerType === 'touch') {
      if (card.isOpen || marks().length > 0) timer = setTimeout(() => rest(event, target), REST_MS);
    }
  }

  const options = { signal, capture: true, passive: true };
  for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const) addEventListener(type, onPointer, options);
  const onLeave = (): void => {
    clearTimeout(timer);
    card.leave();
  };
  document.documentElement.addEventListener('pointerleave', onLeave, { signal });
  addEventListener('wheel', (event) => card.contains(event) || onLeave(), options);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
