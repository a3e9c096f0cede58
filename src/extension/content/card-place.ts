import { elementOf } from './viewport.ts';

const GAP_PX = 8;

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

/** Below the sentence, or above it if there is no room, so that the sentence and its links stay clear. */
export function placeBeside(box: HTMLElement, range: Range, pointer?: PointerEvent): void {
  const sentence = range.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const below = sentence.bottom + GAP_PX;
  const above = sentence.top - GAP_PX - height;
  const left = pointer ? pointer.clientX - width / 2 : sentence.left;
  const rightmost = document.documentElement.clientWidth - width - GAP_PX;
  box.style.left = `${Math.max(GAP_PX, Math.min(left, rightmost))}px`;
  box.style.top = `${below + height > innerHeight && above >= 0 ? above : below}px`;
}
