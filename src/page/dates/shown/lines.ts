// A stretch of the page as lines of text, so that a date split over several elements reads as one.
import type { Element, Node, Text } from '../../dom.ts';

export interface Line {
  text: string;
  /** Where each element's text begins in the line. An element that has only a machine date is listed too. */
  pieces: { start: number; element: Element }[];
}

export interface Stretch {
  /** Reading stops on leaving this element. */
  within: Element;
  /** Reading stops at the end of the line that passes this many characters. */
  length?: number;
  skip?: (element: Element) => boolean;
}

const ELEMENT = 1;
const TEXT = 3;
const INLINE = /^(a|abbr|b|bdi|cite|em|font|i|img|label|meta|small|span|strong|su[bp]|svg|(relative-)?time|u)$/;
const UNREAD = /^(script|style|noscript|template|svg|select|textarea|pre|code|del|s)$/;

function isRead(element: Element): boolean {
  return !UNREAD.test(element.localName);
}

function isInline(node: Node): boolean {
  return node.nodeType !== ELEMENT || INLINE.test((node as Element).localName);
}

export function readLines(from: Node, stretch: Stretch): Line[] {
  return [...eachLine(from, stretch)];
}

/** Reads no further than it is asked to, so that a caller can pause in a long page. */
export function* eachLine(from: Node, { within, length = Infinity, skip }: Stretch): Generator<Line> {
  let line: Line = { text: '', pieces: [] };
  const finished: Line[] = [];
  const breakAt = (node: Node): void => {
    if (!line.pieces.length || isInline(node)) return;
    finished.push(line);
    line = { text: '', pieces: [] };
  };
  const add = (text: string, element: Element): void => {
    line.pieces.push({ start: line.text.length, element });
    line.text += `${text} `;
  };
  let left = length;
  let node: Node | null = from;
  while (node && (left > 0 || line.pieces.length)) {
    let child: Node | null = null;
    if (node.nodeType === TEXT) {
      const text = textOf(node);
      if (text && node.parentElement) add(text, node.parentElement);
      left -= text.length;
    } else if (node.nodeType === ELEMENT && isRead(node as Element) && !skip?.(node as Element)) {
      breakAt(node);
      child = node.firstChild;
      if (!child && /^(time|meta)$/.test((node as Element).localName)) add('', node as Element);
    }
    while (!child && node && node !== within) {
      breakAt(node);
      child = node.nextSibling;
      node = node.parentNode;
    }
    node = child;
    if (finished.length > 0) yield* finished.splice(0);
  }
  yield line;
}

/** The whole lines from about `before` characters ahead of a text, or an element's start, to `after` past it. */
export function readAround(node: Node, before: number, after: number, within: Element): Line[] {
  let from = node;
  let passed = 0;
  while (from !== within && from.parentNode) {
    const previous = from.previousSibling;
    const isMidLine = isInline(from) && isInline(previous ?? from.parentNode);
    if (passed >= before && !isMidLine) break;
    from = previous ? lastLeaf(previous) : from.parentNode;
    passed += textOf(from).length;
  }
  return readLines(from, { within, length: passed + textOf(node).length + after });
}

function textOf(node: Node): string {
  return node.nodeType === TEXT ? (node as Text).data.replace(/\s+/g, ' ').trim() : '';
}

export function lastLeaf(node: Node): Node {
  let at = node;
  while (at.lastChild && isRead(at as Element)) at = at.lastChild;
  return at;
}
