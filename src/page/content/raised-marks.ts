// Footnote marks that no link or class name gives away. Only the text before one tells it from a power.
import type { Element } from '../dom.ts';
import { isRaisedMark } from '../footnote-marks.ts';
import type { Block } from './blocks.ts';
import { classOf } from './elements.ts';

/** Word and Google Docs raise text by its style. */
const RAISING_STYLE = /vertical-align\s*:\s*super/i;
const RAISING_CLASS = /(?:^|\s)(?:sup|super|superscript)(?:\s|$)/i;
/** What stands between two marks, or goes on from the first. */
const MORE_MARKS = /^[\s\d,–-]*$/;

/** `block` holds the text so far, and is null at the start of a paragraph. */
export function isPlainMark(element: Element, block: Block | null): boolean {
  if (!isRaised(element)) return false;
  const { textContent: text, nextSibling } = element;
  const before = block?.source ?? '';
  const previous = block?.omitted.at(-1);
  if (previous?.at === before.length && isRaised(previous.element) && MORE_MARKS.test(text)) return true;
  // An isotope's number belongs to the letter after it.
  const isPrefix = /\s/.test(before.slice(-1)) && /^\p{L}/u.test(nextSibling?.textContent ?? '');
  return !isPrefix && isRaisedMark(text, before);
}

function isRaised(element: Element): boolean {
  if (element.localName !== 'span') return element.localName === 'sup';
  return RAISING_STYLE.test(element.getAttribute('style') ?? '') || RAISING_CLASS.test(classOf(element));
}
