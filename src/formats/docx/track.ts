// Edits as Word's tracked changes, and the anchors of comments. Only the runs that they touch are written anew.
import { escapeUTF8 } from 'entities/escape';
import { applyRewrites } from '../../rewrites/apply.ts';
import type { Rewrite } from '../../rewrites/types.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import type { SourceEdits } from '../saving/source-edits.ts';
import { ParagraphMarks } from './paragraph-marks.ts';
import { child, sliceOf, type XmlElement } from './xml.ts';

/** Markup to put between two runs, at an offset in the text of one. */
export interface Anchor {
  at: number;
  markup: string;
}

export interface TrackedPart {
  /** The package's text, in which only what lies under `root` is changed. */
  xml: string;
  root: XmlElement;
  /** An id that nothing in the document has. */
  nextId(): number;
  /** The author and date attributes. */
  signature: string;
}

interface PartChanges {
  part: XmlElement;
  edits: Rewrite[];
  anchors: Anchor[];
}

const CONTROLS = /[^\P{Cc}\t\n]|[\ufffe\uffff]|\p{Cs}/gu;

export function escapeXml(text: string): string {
  return escapeUTF8(text.replace(CONTROLS, ''));
}

export function trackChanges(target: TrackedPart, { words, joins }: SourceEdits, anchors: readonly Anchor[]): string {
  const { xml, root } = target;
  const parts = new Map<XmlElement, PartChanges>();
  const changesAt = (span: Span): PartChanges => {
    const part = partAt(root, span);
    const changes = parts.get(part) ?? { part, edits: [], anchors: [] };
    parts.set(part, changes);
    return changes;
  };
  const marks = new ParagraphMarks(target);
  for (const edit of words) changesAt(edit).edits.push(edit);
  for (const anchor of anchors) changesAt({ start: anchor.at, end: anchor.at }).anchors.push(anchor);
  for (const join of joins) {
    const element = partAt(root, join);
    if (element.name === 'w:p') marks.join(element);
    else changesAt(join).edits.push({ ...join, replacement: '' });
  }
  // From the end, since of the paragraphs that one is split into, the last keeps its mark.
  const splices = [...parts.values()]
    .sort((a, b) => b.part.start - a.part.start)
    .map((changes) => rewritePart(target, marks, changes));
  return applyRewrites(xml, [...marks.splices(), ...splices]);
}

/** The text, tab or break of a run that holds a span, or else the smallest element that does. */
function partAt(element: XmlElement, span: Span): XmlElement {
  const found = element.children[countWhile(element.children, ({ start }) => start <= span.start) - 1];
  if (!found) return element;
  // An empty span may lie at the very end of a tab.
  const holds = span.start < found.end || (span.start === span.end && element.name === 'w:r');
  return holds ? partAt(found, span) : element;
}

function rewritePart(target: TrackedPart, marks: ParagraphMarks, { part, edits, anchors }: PartChanges): Rewrite {
  const { xml, nextId, signature } = target;
  const run = part.parent as XmlElement;
  const look = child(run, 'w:rPr');
  const properties = sliceOf(xml, look);
  const whole = part.name === 'w:t' ? part.inner : part;
  const within = (offset: number): number => Math.min(Math.max(offset, whole.start), whole.end);
  const cuts = [
    whole.start,
    whole.end,
    ...edits.flatMap(({ start, end }) => [start, end]),
    ...anchors.map(({ at }) => at),
  ];
  const offsets = [...new Set(cuts.map(within))].sort((a, b) => b - a);

  let markup = '';
  for (const [index, end] of offsets.entries()) {
    const inserted = edits
      .filter((edit) => within(edit.end) === end)
      .map(({ replacement }) => replacement)
      .join('');
    const anchored = anchors.filter(({ at }) => within(at) === end).map((anchor) => anchor.markup);
    markup = (inserted && insertion(target, marks, run, inserted)) + anchored.join('') + markup;
    const start = offsets[index + 1];
    if (start === undefined) break;
    const isDeleted = edits.some((edit) => edit.start <= start && edit.end >= end);
    const [tag, text] = [isDeleted ? 'w:delText' : 'w:t', xml.slice(start, end)];
    const piece = `<w:r>${properties}${part.name === 'w:t' ? `<${tag} xml:space="preserve">${text}</${tag}>` : text}</w:r>`;
    markup = (isDeleted ? `<w:del w:id="${nextId()}" ${signature}>${piece}</w:del>` : piece) + markup;
  }
  const [isFirst, isLast] = [run.children[look ? 1 : 0] === part, run.children.at(-1) === part];
  const [opening, closing] = tagsOf(xml, run);
  return {
    start: isFirst ? run.start : part.start,
    end: isLast ? run.end : part.end,
    replacement: (isFirst ? '' : closing) + markup + (isLast ? '' : opening + properties),
  };
}

function insertion(
  { xml, nextId, signature }: TrackedPart,
  marks: ParagraphMarks,
  run: XmlElement,
  text: string,
): string {
  const look = child(run, 'w:rPr')?.children.filter(({ name }) => name !== 'w:rPrChange') ?? [];
  const properties = `<w:rPr>${look.map((setting) => sliceOf(xml, setting)).join('')}</w:rPr>`;
  const tracked = (content: string): string =>
    `<w:ins w:id="${nextId()}" ${signature}><w:r>${properties}${content}</w:r></w:ins>`;
  // One person's insertion can't lie within another's, so theirs stops and starts again.
  const theirs = /^w:(?:ins|moveTo)$/.test(run.parent?.name ?? '') ? run.parent : null;
  const holder = (theirs ?? run).parent as XmlElement;
  let markup = '';
  for (const [index, line] of text.split('\n').reverse().entries()) {
    // A paragraph can't end inside a link.
    if (index > 0) markup = (holder.name === 'w:p' ? marks.split(holder) : tracked('<w:br/>')) + markup;
    if (line) markup = tracked(`<w:t xml:space="preserve">${escapeXml(line)}</w:t>`) + markup;
  }
  if (!theirs) return markup;
  const [opening, closing] = tagsOf(xml, theirs);
  return closing + markup + opening.replace(/(?<=:id=["'])\d+/, String(nextId()));
}

function tagsOf(xml: string, { start, inner, end }: XmlElement): [opening: string, closing: string] {
  return [xml.slice(start, inner.start), xml.slice(inner.end, end)];
}
