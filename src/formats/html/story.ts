// A web page's story as HTML, without the site around it.

import { escapeUTF8 } from 'entities/escape';
import { isHidden } from '../../page/content/elements.ts';
import { addressOf } from '../../page/dates/sources/address.ts';
import type { Document, Element, Node, Text } from '../../page/dom.ts';
import { wordSet } from '../../page/words.ts';
import type { HtmlSource } from './source.ts';

/** Unless one of these holds some of the story, it is part of the site. */
const CONTAINERS = wordSet('div section aside header footer nav form menu dialog');
const VOID = wordSet('br hr img wbr');

export function storyHtml({ document, reading, url }: HtmlSource): string {
  const read = new Set(reading.page.sentences.map((_, index) => reading.placeOf(index).block.box.element));
  const notes = findNotes(document, read);
  const holders = new Set<Element | null>([null]);
  for (const element of [...read, ...notes]) {
    for (let at: Element | null = element; at && !holders.has(at); at = at.parentElement) holders.add(at);
  }
  const address = addressOf(document, url);

  const write = (node: Node, inStory: boolean): string => {
    if (node.nodeType === 3) return inStory ? escapeUTF8((node as Text).data) : '';
    const element = node as Element;
    const { localName: name } = element;
    const children = Array.from((element.shadowRoot ?? element).childNodes);
    if (!holders.has(element)) {
      const isSite = CONTAINERS.has(name) && (name !== 'div' || !element.querySelector('pre, table'));
      if (!inStory || isSite || isHidden(element)) return '';
    }
    // What stands beside a paragraph of the story belongs to it: a short list, a table, a listing.
    const isStory =
      inStory || read.has(element) || notes.has(element) || children.some((it) => read.has(it as Element));
    const content = children.map((child) => write(child, isStory)).join('');
    return `<${name}${attributesOf(element, address)}>${VOID.has(name) ? '' : `${content}</${name}>`}`;
  };
  return write(document.body ?? document.documentElement, false);
}

/** The list items that the story's footnote marks lead to. */
function findNotes(document: Document, read: ReadonlySet<Element>): Set<Element> {
  const links = [...read].flatMap((element) => Array.from(element.querySelectorAll('a[href^="#"]')));
  const ids = new Set(links.map((link) => link.getAttribute('href')?.slice(1)));
  const targets = Array.from(document.querySelectorAll('[id]')).filter((it) => ids.has(it.getAttribute('id') ?? ''));
  return new Set(targets.flatMap((target) => target.closest('li, p, aside, [role="doc-footnote"]') ?? []));
}

function attributesOf(element: Element, address: string): string {
  return Array.from(element.attributes, ({ name, value }) => {
    const isRelative = name === 'href' && !value.startsWith('#') && URL.canParse(value, address);
    return /^\w+$/.test(name) ? ` ${name}="${escapeUTF8(isRelative ? new URL(value, address).href : value)}"` : '';
  }).join('');
}
