// The block structure of reStructuredText, which indentation decides.
import { checkNesting } from '../../page/limits.ts';
import type { Fields } from '../reading/header-dates.ts';
import type { InlineContext } from '../reading/inline.ts';
import type { ParagraphKind } from '../reading/prose.ts';
import { directiveKind } from './directives.ts';
import { addInline } from './inline.ts';
import { after, endOfIndented, endOfRun, hanging, type IndentedLine, marginOf } from './lines.ts';
import { findTable } from './tables.ts';

export interface Scope extends InlineContext, ParagraphKind {
  /** The fields of the document's header, which are gathered here. */
  fields: Fields;
  depth: number;
  /** The text is drawn to fit a table or an underline, which an edit would break. */
  fitted?: boolean;
}

const ADORNMENT = /^([!-/:-@[-`{-~])\1+$/;
const ITEM = /^(?:[-*+•‣⁃]|\(?(?:\d{1,4}|#|[a-z]|[ivx]{1,5})\)|(?:\d{1,4}|#|[a-z]|[ivx]{1,5})\.)(?:\s|$)/i;
const OPTION = /^--?\w[\w-]*(?:[ =][\w<>-]+)?(?:, --?\w[\w-]*(?:[ =][\w<>-]+)?)*\s{2}/;
const FIELD = /^:([^:`\s][^:`]*):(?:\s|$)/;
const FOOTNOTE = /^\.\.\s+\[[^\]\s]+\](?:\s|$)/;
const DIRECTIVE = /^\.\.\s+([\w.+:-]+?) ?::(?:\s|$)/;
/** Nikola keeps a post's fields in comments. */
const COMMENT_FIELD = /^\.\. ([a-z_]+): (.+)/;

export function addBlocks(lines: readonly IndentedLine[], outer: Scope): void {
  const scope = { ...outer, depth: outer.depth + 1 };
  checkNesting(scope.depth);
  const margin = marginOf(lines);
  for (let at = 0; at < lines.length; ) at = lines[at]?.text ? addBlock(lines, at, margin, scope) : at + 1;
}

/** Gives the index of the line after the block. */
function addBlock(lines: readonly IndentedLine[], at: number, margin: number, scope: Scope): number {
  const [line, next, third] = lines.slice(at, at + 3) as [IndentedLine, IndentedLine?, IndentedLine?];
  const under = (from: number, add: (body: IndentedLine[]) => void): number => {
    const end = endOfIndented(lines, from, margin);
    add(lines.slice(from, end));
    return end;
  };
  const marked = (marker: string, role = scope.role): number =>
    under(at + 1, (rest) => addBlocks(hanging(after(line, marker.length), rest), { ...scope, role }));

  if (line.indent > margin) {
    // A list is often indented only for its looks.
    return under(at, (body) => addBlocks(body, { ...scope, quoted: scope.quoted || !ITEM.test(line.text) }));
  }
  if (/^(?:\.\.|__)(?:\s|$)/.test(line.text)) {
    const [footnote] = FOOTNOTE.exec(line.text) ?? [];
    if (footnote) return marked(footnote);
    return line.text === '..' && !next?.text ? at + 1 : under(at + 1, (rest) => addExplicit(line, rest, scope));
  }
  const table = findTable(lines, at);
  if (table) {
    for (const cell of table.cells) addBlocks(cell, { ...scope, role: 'cell', fitted: true });
    return table.end;
  }
  if (ADORNMENT.test(line.text) && line.text !== '::') {
    return next?.text && third?.text === line.text ? addHeading(next, scope, at + 3) : at + 1;
  }
  if (next?.indent === margin && ADORNMENT.test(next.text) && next.text.length >= Math.min(4, line.text.length)) {
    return addHeading(line, scope, at + 2);
  }
  const [field, name = ''] = FIELD.exec(line.text) ?? [];
  if (field && isInHeader(scope))
    return under(at + 1, () => scope.fields.push([name, line.text.slice(field.length).trim()]));
  // "A. Smith went" is prose if the next line runs straight on.
  const runsOn = next?.text && next.indent === margin && /^[\w(#]/.test(line.text) && !ITEM.test(next.text);
  const marker = field ?? (OPTION.exec(line.text) ?? (runsOn ? null : ITEM.exec(line.text)))?.[0];
  if (marker) return marked(marker, scope.role === 'cell' ? 'cell' : 'item');
  if (/^\|(?:\s|$)/.test(line.text)) return marked('|');

  const isDoctest = line.text.startsWith('>>>');
  const end = endOfRun(lines, at, ({ text, indent }) => text !== '' && (isDoctest || indent === margin));
  const paragraph = lines.slice(at, end);
  const last = paragraph.at(-1) as IndentedLine;
  if (isDoctest) addListing(paragraph, scope);
  else if (last.text.endsWith('::')) {
    addParagraph(paragraph.with(-1, { ...last, text: last.text.replace(/(?:^|\s)::$|:$/, '') }), scope);
    return under(end, (body) => addListing(body, scope));
  } else if (lines[end]?.text) {
    // A term, and its definition.
    addParagraph(paragraph, end === at + 1 ? { ...scope, role: 'heading' } : scope);
    return under(end, (body) => addBlocks(body, { ...scope, role: 'item' }));
  } else addParagraph(paragraph, scope);
  return end;
}

/** A directive, a comment, a link's target or a substitution. */
function addExplicit(line: IndentedLine, rest: IndentedLine[], scope: Scope): void {
  const [marker, name = ''] = DIRECTIVE.exec(line.text) ?? [];
  if (!marker) {
    const [, key, value = ''] = COMMENT_FIELD.exec(line.text) ?? [];
    if (key && isInHeader(scope)) scope.fields.push([key, value]);
    scope.prose.addComment(line.text + (rest[0]?.text ?? ''), line.start);
    return;
  }
  const kind = directiveKind(name);
  const argument = after(line, marker.length);
  const opening = rest.slice(
    0,
    endOfRun(rest, 0, ({ text }) => text !== ''),
  );
  const options = opening.findIndex(({ text }) => FIELD.test(text));
  const body = options < 0 ? rest : rest.toSpliced(options, opening.length - options);
  if (name === 'post') scope.fields.push(['date', argument.text]);
  for (const { text } of name === 'meta' || name === 'post' ? opening : []) {
    const [field = '', key = ''] = FIELD.exec(text) ?? [];
    scope.fields.push([key, text.slice(field.length).trim()]);
  }

  if (kind === 'listing') addListing(options < 0 ? rest : rest.slice(opening.length), scope);
  else if (kind === 'note') addBlocks(hanging(argument, body), scope);
  else if (kind === 'change') addBlocks(hanging(after(argument, argument.text.search(/\s|$/)), body), scope);
  else if (kind !== 'unread') {
    if (kind === 'titled' || kind === 'table') addParagraph([argument], { ...scope, role: 'heading' });
    // Further signatures may follow the first.
    const content = kind === 'other' && argument.text ? rest.slice(opening.length) : body;
    addBlocks(content, {
      ...scope,
      quoted: scope.quoted || kind === 'quotation',
      role: kind === 'table' ? 'cell' : scope.role,
    });
  }
}

function isInHeader({ depth, prose: { layout } }: Scope): boolean {
  return (
    depth === 1 && layout.paragraphs.length <= 2 && layout.paragraphs.every(({ role }) => /title|heading/.test(role))
  );
}

function addHeading(line: IndentedLine, scope: Scope, end: number): number {
  addParagraph([line], { ...scope, role: scope.prose.text === '' ? 'title' : 'heading', fitted: true });
  return end;
}

function addParagraph(lines: readonly IndentedLine[], scope: Scope): void {
  scope.prose.beginParagraph({ role: scope.role, quoted: scope.quoted });
  addInline(scope, lines, scope.fitted ? 'fixed' : 'words');
}

function addListing(lines: readonly IndentedLine[], { prose }: Scope): void {
  const [first, margin] = [lines.findIndex(({ text }) => text), marginOf(lines)];
  const text = lines.slice(first).map(({ text, indent }) => text && ' '.repeat(indent - margin) + text);
  if (first >= 0) prose.listings.push({ text: text.join('\n').trimEnd(), at: (lines[first] as IndentedLine).start });
}
