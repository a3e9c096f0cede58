// The body of a Word document, as it reads with tracked changes accepted. Notes, comments and headers are left out.
import { Parser } from 'htmlparser2';
import { InputError } from '../limits.ts';
import { checkNesting, checkSize } from '../page/limits.ts';
import { blocksToMarkdown, extendBlock, type MarkdownBlock } from './blocks.ts';
import { unzipTexts } from './zip.ts';

type Attributes = Record<string, string | undefined>;

interface XmlVisitor {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string, parent: string | undefined): void;
}

/** Word for the web names the body `document2.xml`. */
const PARTS = /^word\/(document\d?|styles)\.xml$/;
/** Text that was deleted or moved away, earlier formatting, tab stops, and the second copy of a text box. */
const SKIPPED = new Set(['w:del', 'w:moveFrom', 'w:pPrChange', 'w:rPrChange', 'w:tabs', 'mc:Fallback']);
const CHARACTERS = new Map([
  ['w:tab', ' '],
  ['w:br', ' '],
  ['w:cr', ' '],
  ['w:noBreakHyphen', '-'],
]);
const CODE_STYLE = /\bcode\b|verbatim|preformatted/i;
const OFF = new Set(['0', 'false', 'off']);

export function docxToMarkdown(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const parts = unzipTexts(bytes, PARTS);
  const body = [...parts].find(([name]) => name.startsWith('word/document'))?.[1];
  if (!body?.includes('<w:body')) {
    throw new InputError('This is not a .docx file, or it has a password. Open it and save it as an ordinary .docx.');
  }
  return blocksToMarkdown(readBody(body, readStyleNames(parts.get('word/styles.xml') ?? '')));
}

/** A style's id is in the language of the author's Word. The name of a built-in style is always English. */
function readStyleNames(xml: string): Map<string, string> {
  const names = new Map<string, string>();
  let id = '';
  walk(xml, {
    open(name, attributes) {
      if (name === 'w:style') id = attributes['w:styleId'] ?? '';
      if (name === 'w:name') names.set(id, attributes['w:val'] ?? '');
    },
  });
  return names;
}

function readBody(xml: string, styleNames: Map<string, string>): MarkdownBlock[] {
  const blocks: MarkdownBlock[] = [];
  // A text box puts paragraphs inside a paragraph.
  const open: MarkdownBlock[] = [];
  let run = { hidden: false, isCode: false };
  const append = (text: string): void => {
    const block = open.at(-1);
    if (block && !run.hidden) extendBlock(block, text, run.isCode);
  };
  walk(xml, {
    open(name, { 'w:val': value = '' }) {
      const block = open.at(-1);
      if (name === 'w:p') {
        const paragraph: MarkdownBlock = { parts: [''], role: 'prose', quoted: false };
        blocks.push(paragraph);
        open.push(paragraph);
      } else if (name === 'w:r') run = { hidden: false, isCode: false };
      else if (name === 'w:vanish') run.hidden = !OFF.has(value);
      else if (name === 'w:rStyle') run.isCode = CODE_STYLE.test(styleNames.get(value) ?? value);
      else if (name === 'w:pStyle' && block) applyStyle(block, styleNames.get(value) ?? value);
      else if (name === 'w:numId' && value !== '0' && block?.role === 'prose') block.role = 'item';
      else append(CHARACTERS.get(name) ?? '');
    },
    close(name) {
      if (name === 'w:p') open.pop();
    },
    text(text, parent) {
      if (parent === 'w:t') append(text);
    },
  });
  return blocks.filter(({ parts }) => parts.some((part) => part.trim() !== ''));
}

function applyStyle(block: MarkdownBlock, style: string): void {
  block.quoted = /quot|^block ?text$/i.test(style);
  if (/^title$/i.test(style)) block.role = 'title';
  else if (/^(heading|subtitle)/i.test(style)) block.role = 'heading';
  else if (CODE_STYLE.test(style)) block.role = 'code';
  else if (/^list ?(bullet|number)/i.test(style)) block.role = 'item';
}

function walk(xml: string, visitor: XmlVisitor): void {
  const path: string[] = [];
  let skipping = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkNesting(path.push(name));
        if (SKIPPED.has(name)) skipping++;
        if (!skipping) visitor.open(name, attributes);
      },
      onclosetag(name) {
        path.pop();
        if (!skipping) visitor.close?.(name);
        if (SKIPPED.has(name)) skipping--;
      },
      ontext(text) {
        if (!skipping) visitor.text?.(text, path.at(-1));
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}
