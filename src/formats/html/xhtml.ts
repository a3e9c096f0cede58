import { decodeHTML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import type { Document } from '../../page/dom.ts';
import { checkNesting } from '../../page/limits.ts';
import { wordSet } from '../../page/words.ts';
import { LightDocument, LightElement, LightText } from './dom-nodes.ts';

/** A page that calls itself XHTML often leaves these open. */
const VOID = wordSet('area base br col embed hr img input link meta param source track wbr');

/** Reads as XML does: any element can close itself, and CDATA is text. XHTML's DTD gives it HTML's entities. */
export function parseXhtml(xml: string): Document {
  const document = new LightDocument();
  const open: LightElement[] = [];
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();
  let inCdata = false;
  const parser = new Parser(
    {
      onopentag(name, given) {
        const attributes = Object.entries(given).map(([name, value]) => ({ name, value: decodeHTML(value) }));
        const element = new LightElement(localName(name), attributes);
        (open.at(-1) ?? document).append(element);
        if (!VOID.has(element.localName)) checkNesting(open.push(element));
      },
      onclosetag(name) {
        if (!VOID.has(localName(name))) open.pop();
      },
      oncdatastart() {
        inCdata = true;
      },
      oncdataend() {
        inCdata = false;
      },
      ontext(text) {
        const start = parser.startIndex + (inCdata ? '<![CDATA['.length : 0);
        open.at(-1)?.append(new LightText(inCdata ? text : decodeHTML(text), start, start + text.length));
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(xml);
  return document;
}
