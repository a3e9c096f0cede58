// XML as a tree that knows where each element stands, so that an edit can leave every other byte alone.
import { Parser } from 'htmlparser2';
import { checkNesting } from '../../page/limits.ts';
import type { Span } from '../../text/span.ts';

export interface XmlElement extends Span {
  name: string;
  attributes: Record<string, string | undefined>;
  parent: XmlElement | null;
  children: XmlElement[];
  /** Between its tags. */
  inner: Span;
}

/** The transitional and the strict form of the standard. */
const WORD_NAMESPACE = /xmlns(?::([\w.-]+))?=["']([^"']*\/wordprocessingml\/(?:2006\/)?main)["']/;

/** The prefix that a part gives to Word's own names. Word always says `w`, but other writers need not. */
export function wordNamespace(xml: string): { prefix: string; uri: string } {
  const found = WORD_NAMESPACE.exec(xml);
  return found ? { prefix: found[1] ? `${found[1]}:` : '', uri: found[2] ?? '' } : { prefix: 'w:', uri: '' };
}

/** The root element. Word's own names always get the prefix `w`. Places are counted from `offset`. */
export function parseXml(xml: string, offset = 0): XmlElement {
  const { prefix } = wordNamespace(xml);
  const usual = (name: string): string =>
    prefix !== 'w:' && name.startsWith(prefix) && !name.includes(':', prefix.length)
      ? `w:${name.slice(prefix.length)}`
      : name;
  const top: XmlElement = {
    name: '',
    attributes: {},
    parent: null,
    children: [],
    start: 0,
    end: 0,
    inner: { start: 0, end: 0 },
  };
  let [open, depth] = [top, 0];
  const parser = new Parser(
    {
      onopentag(name, given) {
        checkNesting(++depth);
        const attributes =
          prefix === 'w:'
            ? given
            : Object.fromEntries(Object.entries(given).map(([key, value]) => [usual(key), value]));
        const [start, end] = [offset + xml.lastIndexOf('<', parser.endIndex), offset + parser.endIndex + 1];
        const element = {
          name: usual(name),
          attributes,
          parent: open,
          children: [],
          start,
          end,
          inner: { start: end, end },
        };
        open.children.push(element);
        open = element;
      },
      onclosetag(_, isImplied) {
        if (!isImplied) {
          open.inner.end = offset + xml.lastIndexOf('<', parser.endIndex);
          open.end = offset + xml.indexOf('>', parser.endIndex) + 1;
        }
        depth--;
        open = open.parent ?? top;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return top.children[0] ?? top;
}

export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, step) => parent?.children.find(({ name }) => name === step), element);
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((it) => it.name === name) ?? [];
}

export function valueAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes['w:val'];
}

/** Never looks inside a match. */
export function findAll(element: XmlElement, wanted: string, skipped?: string): XmlElement[] {
  return element.children.flatMap((it) =>
    it.name === wanted ? [it] : it.name === skipped ? [] : findAll(it, wanted, skipped),
  );
}

export function sliceOf(xml: string, span: Span | undefined): string {
  return span ? xml.slice(span.start, span.end) : '';
}
