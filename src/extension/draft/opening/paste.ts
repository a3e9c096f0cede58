// Rich text from a word processor or a web page.
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Session } from '../session.ts';
import { beginFrom, openBytes } from './open-file.ts';
import { markQuotedLines } from './quoted-lines.ts';

/** A code editor's HTML has none of these: it is only colour. */
const FORMATTING = 'a[href], b, strong, i, em, blockquote, h1, h2, h3, h4, h5, h6, li, table, sup';
/** Word marks a quotation by its style, and Google Docs knows it only as an indent. */
const QUOTATION_STYLE = /^Mso(?:Intense)?Quote|^MsoBlockText/;
const STYLED_AS = [
  ['b', ({ fontWeight }) => /^(?:bold|[6-9]00)$/.test(fontWeight)],
  ['i', ({ fontStyle }) => fontStyle === 'italic'],
  ['sup', ({ verticalAlign }) => verticalAlign === 'super'],
] satisfies [string, (style: CSSStyleDeclaration) => boolean][];

/** A list item's indent is no sign of a quotation, and nor is one that every paragraph has. */
function findQuotations(paragraphs: HTMLElement[]): HTMLElement[] {
  const indentOf = ({ className, style }: HTMLElement): number =>
    (!/List/.test(className) && !style.textIndent && Number.parseFloat(style.marginLeft)) || 0;
  const usual = paragraphs.reduce((least, paragraph) => Math.min(least, indentOf(paragraph)), Infinity);
  return paragraphs.filter((one) => QUOTATION_STYLE.test(one.className) || indentOf(one) > Math.max(0, usual));
}

/** Says with elements what the program that copied it said with styles. Null if it has no formatting. */
function parseRich(html: string): HTMLElement | null {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const wrap = (tag: string, nodes: Node[]): void => {
    const wrapper = body.ownerDocument.createElement(tag);
    nodes[0]?.parentNode?.insertBefore(wrapper, nodes[0]);
    wrapper.append(...nodes);
  };
  const paragraphs = [...body.querySelectorAll<HTMLElement>('p:not(blockquote *, li *)')];
  for (const quotation of findQuotations(paragraphs)) wrap('blockquote', [quotation]);
  if (!body.querySelector(FORMATTING)) return null;
  // Google Docs puts the whole copy in a <b> that isn't bold.
  for (const bold of body.querySelectorAll('b'))
    if (bold.style.fontWeight === 'normal') bold.replaceWith(...bold.childNodes);
  for (const span of body.querySelectorAll('span')) {
    for (const [tag, isSo] of STYLED_AS) if (isSo(span.style)) wrap(tag, [...span.childNodes]);
  }
  return body;
}

/** False if it can't be read with all its words. */
async function beginAsHtml(session: Session, body: HTMLElement, plain: string): Promise<boolean> {
  const { toRichText } = await import('../../../formats/saving/rich-text.ts');
  const page = `<!doctype html>\n<meta charset="utf-8">\n<article>${toRichText(body.innerHTML).html}</article>\n`;
  const opened = await openBytes('draft.html', new TextEncoder().encode(page));
  const words = new Set(opened.text.match(/\p{L}+/gu));
  // The plain copy may letter its lists.
  if (!(plain.match(/\p{L}{4,}/gu) ?? []).every((word) => words.has(word))) return false;
  beginFrom(session, { ...opened, writtenOn: null });
  return true;
}

async function insert(session: Session, body: HTMLElement, plain: string): Promise<void> {
  const { view, draft } = session;
  const { from, to } = view.state.selection.main;
  const isWhole = (draft.text.slice(0, from) + draft.text.slice(to)).trim() === '';
  const wantsMarkdown = draft.format === 'markdown' && !draft.file;
  if (isWhole && !wantsMarkdown && (await beginAsHtml(session, body, plain).catch(() => false))) return;
  const quotations = Array.from(body.querySelectorAll('blockquote'), ({ textContent }) => textContent ?? '');
  const marked = markQuotedLines(plain, quotations);
  const { state } = view;
  const isMidLine = state.doc.lineAt(state.selection.main.from).from < state.selection.main.from;
  const text = isMidLine && marked.startsWith('> ') && !plain.startsWith('>') ? `\n\n${marked}` : marked;
  view.dispatch(state.replaceSelection(text), { userEvent: 'input.paste', scrollIntoView: true });
}

/** A whole story keeps its formatting, as an HTML file would. A part of one keeps its block quotations. */
export function richPaste(session: Session): Extension {
  const take = (data: DataTransfer | null, at?: number | null): boolean => {
    const plain = data?.getData('text/plain');
    const body = data && plain ? parseRich(data.getData('text/html')) : null;
    if (!body || !plain) return false;
    if (typeof at === 'number') session.view.dispatch({ selection: { anchor: at } });
    void insert(session, body, plain);
    return true;
  };
  return EditorView.domEventHandlers({
    paste: ({ clipboardData }) => take(clipboardData),
    // The page opens a dropped file as a draft, where the editor would insert its bytes.
    drop: (event, view) =>
      Boolean(event.dataTransfer?.files.length) || take(event.dataTransfer, view.posAtCoords(event)),
  });
}
