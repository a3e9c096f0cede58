// What an element's name and attributes say about how to read it.
import type { Element } from '../dom.ts';
import type { SentenceRole } from '../types.ts';
import { wordSet } from '../words.ts';

const BLOCKS = wordSet(`
  address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td tfoot th thead tr ul`);
const NOT_TEXT = wordSet(`
  script style template head title svg canvas frame iframe object embed video audio map noframes noembed
  input textarea select button datalist output pre xmp dialog nav menu rt rp annotation annotation-xml del s strike`);
const CODE = wordSet('code kbd samp tt var');
const ROLES: ReadonlyMap<string, SentenceRole> = new Map([
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary', 'dt'].map((name) => [name, 'heading'] as const),
  ['li', 'item'],
  ['dd', 'item'],
  ['figcaption', 'caption'],
  ['caption', 'caption'],
  ['td', 'cell'],
  ['th', 'cell'],
]);

const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const HIDING_CLASS =
  /(?:^|\s)(?:sr-only|screen-?reader(?:-text|-only)?|(?:\w+-)?visually-?hidden|element-invisible|offscreen|hidden|hide|d-none|is-hidden)(?:\s|$)/i;
/** As in "hidden md:block", which hides a thing only on small screens. */
const SHOWING_CLASS = /:(?:block|flex|inline|grid|table)|\bd-\w\w-(?!none)/;
/** A card that pops up over a word, or a photographer's name run on to a caption. */
const INLINE_EXTRA = /(?:tooltip|popover|rollover|hover)[\w-]{0,12}(?:text|content|block|body|card)\b|credit(?:\s|$)/i;
const CODE_BLOCK_CLASS =
  /(?:^|\s)(?:CodeMirror|cm-editor|monaco-editor|ace_editor|syntaxhighlighter|gist|code-?block)(?:\s|$)/;
const QUOTATION_ELEMENT = /^(?:blockquote|q|twitter-?widget|amp-(?:twitter|instagram|facebook))$/;
const NETWORK = '(?:twitter|instagram|facebook|fb|bluesky|bsky|mastodon|threads|reddit|tiktok|social)';
const PART = '(?:text|content|body|inner|wrapper|container|box|block|embed|card)';
/** One class name: "pullquote", "Quote-text", "article-tweet__content", "wp-block-embed-twitter". */
const QUOTATION_CLASS = new RegExp(
  `(?:^|[_-])(?:(?:block|pull)?quote|quotation|tweet|${NETWORK}[_-]*embed|embed[_-]*${NETWORK}|(?:fb|instagram)-post)(?:[_-]+${PART})?$`,
  'i',
);
/** These describe what holds a quotation, or offer a price. */
const NOT_A_QUOTATION = /^(?:tag|category|format|type|has|with|no)-|(?:free|get|request)-(?:a-)?quote/;
/** Whatever its name, anything longer only wraps the article. */
const LONGEST_QUOTATION = 3000;
const FOOTNOTE_CLASS = /(?:^|[\s_-])(?:reference|footnote|fn|fnref|noteref|citation|headerlink)(?:[\s_-]|$)/i;
const FOOTNOTE_TEXT = /^\s*(?:\[[^\]]{1,30}\]\s*|[*†‡¶#§]\s*)+$/;

export function classOf(element: Element): string {
  return element.getAttribute('class') ?? '';
}

/** In a browser, `form.id` is the form's field named "id" if it has one. */
export function idOf(element: Element): string {
  return element.getAttribute('id') ?? '';
}

export function isBlock(element: Element): boolean {
  return BLOCKS.has(element.localName);
}

export function isCode(element: Element): boolean {
  return CODE.has(element.localName);
}

export function roleOf(element: Element): SentenceRole | undefined {
  return ROLES.get(element.localName) ?? (/caption/i.test(classOf(element)) ? 'caption' : undefined);
}

/** A block quotation, or a post embedded from a social network. */
export function isQuotation(element: Element): boolean {
  if (QUOTATION_ELEMENT.test(element.localName)) return true;
  const names = classOf(element);
  if (!/quot|tweet|embed|-post/i.test(names)) return false;
  const isNamed = names.split(/\s+/).some((name) => QUOTATION_CLASS.test(name) && !NOT_A_QUOTATION.test(name));
  return isNamed && !element.querySelector('h1') && element.textContent.length < LONGEST_QUOTATION;
}

export function isEditor(element: Element): boolean {
  return (element.getAttribute('contenteditable') ?? 'false') !== 'false' || element.getAttribute('role') === 'textbox';
}

/** Menus, code blocks, form fields, editors, media, struck-out text and footnote marks. */
export function isNotText(element: Element): boolean {
  if (NOT_TEXT.has(element.localName) || isEditor(element)) return true;
  // Where scripts run, this holds its markup as unparsed text.
  if (element.localName === 'noscript') return !element.firstElementChild;
  return CODE_BLOCK_CLASS.test(classOf(element)) || isFootnoteMark(element);
}

export function isHidden(element: Element): boolean {
  // Text hidden "until found" is only folded away, like that in a closed <details>.
  const hidden = element.getAttribute('hidden');
  // React streams a page in hidden parts, "S:0" and so on, which its script then moves into view.
  if (hidden !== null) return hidden !== 'until-found' && !idOf(element).startsWith('S:');
  if (HIDING_STYLE.test(element.getAttribute('style') ?? '')) return true;
  // On a block these hints only make it furniture, since a script may be about to show the whole article.
  const hinted = hasHidingClass(element) || element.getAttribute('aria-hidden') === 'true';
  if (!isBlock(element) && (hinted || INLINE_EXTRA.test(classOf(element))) && !element.querySelector('p')) return true;
  return isHiddenByStyleSheet(element);
}

export function hasHidingClass(element: Element): boolean {
  const names = classOf(element);
  return HIDING_CLASS.test(names) && !SHOWING_CLASS.test(names);
}

/** Only a browser can tell. Its quick test also fails folded text and `display: contents`, which we do read. */
function isHiddenByStyleSheet(element: Element): boolean {
  if (element.checkVisibility?.({ visibilityProperty: true }) !== false) return false;
  const styleOf = (at: Element | null): CSSStyleDeclaration | undefined =>
    at?.ownerDocument?.defaultView?.getComputedStyle(at as globalThis.Element);
  const style = styleOf(element);
  // Visibility is inherited, and whoever asks about a child has already chosen to read its parent.
  return (
    style?.display === 'none' ||
    (style?.visibility === 'hidden' && styleOf(element.parentElement)?.visibility !== 'hidden')
  );
}

function isFootnoteMark(element: Element): boolean {
  const raised = element.localName === 'sup';
  if (!raised && !(element.localName === 'a' && element.getAttribute('href')?.includes('#'))) return false;
  const text = element.textContent;
  if (FOOTNOTE_TEXT.test(text)) return true;
  if (text.length > 12) return false;
  const named = FOOTNOTE_CLASS.test(classOf(element)) || element.getAttribute('role') === 'doc-noteref';
  if (!raised) return (named && /^\W*\d+\W*$/.test(text)) || element.firstElementChild?.localName === 'sup';
  return named || element.querySelector('a') !== null;
}
