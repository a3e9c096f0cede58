import { ancestors, elementOf, originOf, rectOf } from '../view/viewport.ts';

const GAP_PX = 8;
const NARROWEST_PX = 230;
const HEAD_PX = 24;

/** Light text means a dark page, whatever the system's theme is and however the background is painted. */
export function isOnDarkPage(node: Node): boolean {
  // A canvas turns any way of writing a colour into red, green and blue.
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) return false;
  canvas.fillStyle = getComputedStyle(elementOf(node) ?? document.documentElement).color;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  return 0.3 * (data[0] ?? 0) + 0.6 * (data[1] ?? 0) + 0.1 * (data[2] ?? 0) > 150;
}

/** The paragraph, item or cell that the sentence is in. */
function columnOf(range: Range): DOMRect {
  const isBlock = (element: Element): boolean => !/^(inline|contents)/.test(getComputedStyle(element).display);
  return rectOf([...ancestors(range.commonAncestorContainer)].find(isBlock) ?? range);
}

const clamp = (value: number, most: number): number => Math.max(GAP_PX, Math.min(value, most - GAP_PX));

/**
 * In a margin, where it covers none of the article. Failing that it goes above the sentence, over what has been read,
 * and below only when there is no other room.
 */
export function placeBeside(box: HTMLElement, range: Range, pointer?: PointerEvent): void {
  const [sentence, column] = [rectOf(range), columnOf(range)];
  const origin = originOf(range.startContainer);
  const { clientWidth } = document.documentElement;
  const [left, right] = [column.left - 2 * GAP_PX, clientWidth - column.right - 2 * GAP_PX];
  const margin = [right, left].find((room) => room >= NARROWEST_PX);
  box.style.maxWidth = margin ? `${margin}px` : '';
  const { offsetWidth: width, offsetHeight: height } = box;
  const moveTo = (x: number, y: number): void => {
    box.style.left = `${clamp(x, clientWidth - width)}px`;
    box.style.top = `${y}px`;
  };
  if (margin) {
    const top = (pointer ? origin.y + pointer.clientY : sentence.top) - HEAD_PX;
    const isInView = sentence.bottom > 0 && sentence.top < innerHeight;
    const x = margin === right ? column.right + GAP_PX : column.left - GAP_PX - width;
    moveTo(x, isInView ? clamp(top, innerHeight - height) : top);
  } else {
    const above = sentence.top - GAP_PX - height;
    moveTo(
      pointer ? origin.x + pointer.clientX - width / 2 : sentence.left,
      above >= 0 ? above : sentence.bottom + GAP_PX,
    );
  }
}
