import { holds, type Span } from '../../text/span.ts';
import type { Piece } from '../reading/prose.ts';
import { sourcesOf, toSourceEdits } from '../saving/source-edits.ts';
import type { Changes } from '../types.ts';
import { relationsOf, type WordPackage } from './package.ts';
import { type Anchor, escapeXml, trackChanges } from './track.ts';
import { parseXml, wordNamespace } from './xml.ts';

const COMMENTS = 'word/comments.xml';
const CONTENT_TYPES = '[Content_Types].xml';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const COMMENTS_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** The parts that the changes rewrite or add, by name. */
export function changedParts(word: WordPackage, pieces: readonly Piece[], changes: Changes): Map<string, string> {
  const { xml, body, parts, main, noteParts } = word;
  const { edits, notes = [], madeAt } = changes;
  let id = 0;
  for (const [, used] of `${xml}${parts.get(COMMENTS)}`.matchAll(/:id=["'](\d{1,9})["']/g))
    id = Math.max(id, Number(used));
  const nextId = (): number => ++id;
  const signature = `w:author="Best Before"${madeAt ? ` w:date="${madeAt.toISOString().slice(0, 19)}Z"` : ''}`;

  const [starts, ends]: [Anchor[], Anchor[]] = [[], []];
  const texts = [body, ...noteParts.flatMap(({ root }) => root.children)];
  let comments = '';
  for (const note of notes) {
    // A note on words that have since been typed has no words of the file's own, so it takes the nearest.
    const nearby = { start: Math.max(0, note.start - 3), end: note.end + 3 };
    const sources = [note, nearby].map((span) => sourcesOf(pieces, span)).find(({ length }) => length > 0) ?? [];
    const [first] = sources;
    // A comment can't run from the body into a footnote, or from one into the next.
    const text = first && texts.find((it) => holds(it, first));
    const last = text && sources.findLast((source) => source.start >= first.start && holds(text, source));
    if (!first || !last) continue;
    const own = `w:id="${nextId()}"`;
    starts.push({ at: first.start, markup: `<w:commentRangeStart ${own}/>` });
    ends.push({ at: last.end, markup: `<w:commentRangeEnd ${own}/><w:r><w:commentReference ${own}/></w:r>` });
    const lines = note.text
      .split('\n')
      .map((line) => `<w:p><w:r><w:t xml:space="preserve">${escapeXml(line)}</w:t></w:r></w:p>`);
    comments += `<w:comment ${own} ${signature} w:initials="BB">${lines.join('')}</w:comment>`;
  }
  const { words, joins } = toSourceEdits(pieces, edits, -1);
  const changed = new Map(comments ? commentParts(word, comments) : []);
  for (const part of [main, ...noteParts]) {
    const isOwn = (span: Span): boolean => holds(part, span);
    const own = { words: words.filter(isOwn), joins: joins.filter(isOwn) };
    const anchors = [...ends, ...starts].filter(({ at }) => isOwn({ start: at, end: at }));
    const tracked = trackChanges({ xml, root: part.root, nextId, signature }, own, anchors);
    if (tracked === xml) continue;
    changed.set(part.name, withPrefix(tracked.slice(part.start, part.end + tracked.length - xml.length)));
  }
  return changed;
}

function commentParts({ parts, main, xml }: WordPackage, comments: string): [string, string][] {
  const { uri } = wordNamespace(xml);
  const relationType = uri.includes('purl.oclc.org')
    ? 'http://purl.oclc.org/ooxml/officeDocument/relationships/comments'
    : 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments';
  const extended = (name: string, empty: string, markup: string, present?: string): [string, string] => {
    const part = parts.get(name) ?? DECLARATION + empty;
    return [name, present && part.includes(present) ? part : append(withPrefix(part), markup)];
  };
  const relation = `<Relationship Id="rIdBestBefore" Type="${relationType}" Target="comments.xml"/>`;
  const override = `<Override PartName="/${COMMENTS}" ContentType="${COMMENTS_TYPE}"/>`;
  return [
    extended(COMMENTS, `<w:comments xmlns:w="${uri}"/>`, comments),
    extended(relationsOf(main.name), `<Relationships xmlns="${PACKAGE}/relationships"/>`, relation, `${relationType}"`),
    extended(CONTENT_TYPES, `<Types xmlns="${PACKAGE}/content-types"/>`, override, `/${COMMENTS}`),
  ];
}

/** Adds markup at the end of the root element, which may be empty and self-closed. */
function append(xml: string, markup: string): string {
  const { start, inner, end } = parseXml(xml);
  if (end > inner.end) return xml.slice(0, inner.end) + markup + xml.slice(inner.end);
  const [tag] = /[^\s</>]+/.exec(xml.slice(start)) ?? [];
  return `${xml.slice(0, end - 2)}>${markup}</${tag}>${xml.slice(end)}`;
}

/** Declares the prefix `w`, which our markup uses, in a part that has another. */
function withPrefix(xml: string): string {
  const { prefix, uri } = wordNamespace(xml);
  return prefix === 'w:' || xml.includes('xmlns:w=') ? xml : xml.replace(`${uri}"`, `${uri}" xmlns:w="${uri}"`);
}
