// Any HTML as what is fit for the clipboard: structure, emphasis and links, with nothing that runs or loads.
import { escapeUTF8 } from 'entities/escape';
import { Parser } from 'htmlparser2';
import { checkNesting } from '../../page/limits.ts';
import { wordSet } from '../../page/words.ts';
import { PlainText } from './plain-text.ts';

const KEPT = wordSet(`
  p div h1 h2 h3 h4 h5 h6 blockquote pre ul ol li dl dt dd table caption thead tbody tfoot tr th td figure figcaption
  br hr a b strong i em u s del ins sub sup code kbd q cite mark small`);
const AS_DIV = wordSet('article section main header footer aside address details summary center');
const DROPPED = wordSet('script style template head title noscript svg iframe object select textarea button nav');
const NUMBERS = wordSet('start value colspan rowspan');
const SAFE_LINK = /^(?:(?:https?|mailto|tel):|[^:]*(?:[/?#]|$))/i;

export function toRichText(source: string): { html: string; text: string } {
  let html = '';
  const plain = new PlainText();
  /** For each open element: the tag that was written for it, or null if it is dropped with all that is in it. */
  const open: (string | null)[] = [];
  const isDropping = (): boolean => open.at(-1) === null;
  new Parser({
    onopentag(name, attributes) {
      const tag = isDropping() || DROPPED.has(name) ? null : KEPT.has(name) ? name : AS_DIV.has(name) ? 'div' : '';
      checkNesting(open.push(tag));
      if (!tag) return;
      html += `<${tag}${safeAttributes(attributes)}>`;
      plain.open(tag, attributes);
    },
    onclosetag() {
      const tag = open.pop();
      if (!tag || tag === 'br' || tag === 'hr') return;
      html += `</${tag}>`;
      plain.close(tag);
    },
    ontext(text) {
      if (isDropping()) return;
      html += escapeUTF8(text);
      plain.add(text);
    },
  }).end(source);
  return { html, text: plain.text };
}

function safeAttributes(attributes: Record<string, string>): string {
  const isSafe = ([name, value]: [string, string]): boolean =>
    name === 'id' ||
    (name === 'href' && SAFE_LINK.test(value)) ||
    (name === 'type' && /^[1ai]$/i.test(value)) ||
    (NUMBERS.has(name) && /^\d+$/.test(value));
  return Object.entries(attributes)
    .filter(isSafe)
    .map(([name, value]) => ` ${name}="${escapeUTF8(value)}"`)
    .join('');
}
