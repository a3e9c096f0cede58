// Asciidoctor finds the blocks. It gives no places within them, so their inline markup is read here.
import { convert, load } from '@asciidoctor/core';
import { decodeHTML } from 'entities/decode';
import { checkNesting } from '../../page/limits.ts';
import type { SentenceRole } from '../../page/types.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { type Fields, headerDates } from '../reading/header-dates.ts';
import type { InlineContext } from '../reading/inline.ts';
import { type ParagraphKind, Prose } from '../reading/prose.ts';
import { readSource } from '../reading/reading.ts';
import { sourceFormat } from '../source-format.ts';
import type { Origin, Reading } from '../types.ts';
import { addInline } from './inline.ts';
import { SourceLines } from './source-lines.ts';

/** What is used of Asciidoctor's nodes. */
interface AsciiDocNode {
  context: string;
  lineno?: number;
  rawTitle?: string | null;
  lines?: string[];
  /** The source of a list item or a cell. */
  _text?: string | null;
  /** A list of descriptions holds pairs of terms and their item. */
  blocks?: (AsciiDocNode | [AsciiDocNode[], AsciiDocNode | null])[];
  rows?: Record<'head' | 'body' | 'foot', AsciiDocNode[][]>;
  innerDocument?: AsciiDocNode | null;
}

interface Scope extends InlineContext, ParagraphKind {
  lines: SourceLines;
  depth: number;
}

/** In this mode an include or an image opens no other file or address. */
const OPTIONS = { safe: 'secure', logger: null };
/** Asciidoctor would fill these from the clock, and today must never stand in for a document's date. */
const NO_CLOCK = { docdate: '', docdatetime: '', docyear: '', localdate: '', localdatetime: '', localyear: '' };
const ROLES: Record<string, SentenceRole> = { list_item: 'item', table_cell: 'cell' };
const UNREAD = new Set(['pass', 'stem', 'comment']);
const COMMENT = /^\/\/(?:\/\/+\n)?(.*)/gm;
const ATTRIBUTE = /^:([\w-]+): +(.+)/gm;

async function readAsciiDoc(source: string, { today }: Origin): Promise<Reading> {
  const { end, fields } = await frontMatterOf(source);
  const body = source.slice(0, end).replace(/.+/g, '') + source.slice(end);
  const document = await load(body, { ...OPTIONS, sourcemap: true, attributes: NO_CLOCK });
  // Unlike the document's own list, this has those set below the header, and none that Asciidoctor makes up.
  const attributes = new Map(Array.from(source.matchAll(ATTRIBUTE), ([, name = '', value = '']) => [name, value]));
  const lookUp = (name: string): string | undefined => {
    const value = document.getAttribute(name) ?? attributes.get(name) ?? CHARACTERS.get(name);
    return value === undefined ? undefined : decodeHTML(String(value).slice(0, 200));
  };
  const prose = new Prose();
  const scope: Scope = { prose, lookUp, lines: new SourceLines(source), role: 'prose', depth: 0 };
  const header = document.header as unknown as AsciiDocNode | null;
  if (header?.rawTitle) addText([header.rawTitle], header.lineno ?? 1, { ...scope, role: 'title' });
  addChildren(document as unknown as AsciiDocNode, scope);
  for (const { 1: text = '', index } of source.matchAll(COMMENT)) prose.addComment(text, index);

  const dated = [...attributes.keys(), 'revdate'].flatMap((name): Fields => {
    const value = document.getAttribute(name);
    return value ? [[name.replace(/^page-/, ''), String(value)]] : [];
  });
  return readSource(prose, source, { dates: headerDates([...fields, ...dated], today) });
}

const CHARACTERS = new Map(Object.entries({ empty: '', zwsp: '', wj: '', nbsp: ' ', sp: ' ', plus: '+', cpp: 'C++' }));

/** Hugo and Jekyll put the same front matter on AsciiDoc as on Markdown. */
async function frontMatterOf(source: string): ReturnType<typeof readFrontMatter> {
  return /^(?:---|\+\+\+)\n/.test(source) ? readFrontMatter(source) : { end: 0, fields: [] };
}

function addChildren({ blocks = [], rows }: AsciiDocNode, outer: Scope): void {
  const scope = { ...outer, depth: outer.depth + 1 };
  checkNesting(scope.depth);
  const children = rows ? [rows.head, rows.body, rows.foot].flat(2) : blocks.flat(2);
  for (const child of children) if (child) addNode(child, scope);
}

function addNode(node: AsciiDocNode, outer: Scope): void {
  const { context, lineno = 1, rawTitle, innerDocument } = node;
  if (UNREAD.has(context)) return;
  const quoted = outer.quoted || context === 'quote' || context === 'verse';
  const scope = { ...outer, role: ROLES[context] ?? outer.role, quoted };
  const isHeading = context === 'section' || context === 'floating_title';
  // A block's title stands above it, and above its attributes.
  if (rawTitle)
    addText([rawTitle], isHeading ? lineno : lineno - 2, { ...outer, role: isHeading ? 'heading' : 'caption' });
  const lines = innerDocument ? [] : (node._text?.split('\n') ?? node.lines ?? []);
  if (context === 'listing' || context === 'literal') {
    const [first] = scope.lines.find(lines, lineno);
    if (first) scope.prose.listings.push({ text: lines.join('\n').replace(/^\s*\n/, ''), at: first.start });
  } else {
    for (const paragraph of lines.join('\n').split(/\n\s*\n/)) addText(paragraph.split('\n'), lineno, scope);
  }
  addChildren(innerDocument ?? node, scope);
}

function addText(texts: readonly string[], lineNumber: number, scope: Scope): void {
  scope.prose.beginParagraph({ role: scope.role, quoted: scope.quoted });
  addInline(scope, scope.lines.find(texts, lineNumber));
}

async function render(source: string): Promise<string> {
  const body = source.slice((await frontMatterOf(source)).end);
  return String(await convert(body, { ...OPTIONS, attributes: { showtitle: '' } }));
}

export const format = sourceFormat(readAsciiDoc, render);
