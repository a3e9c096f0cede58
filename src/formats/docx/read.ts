import { decodeXML } from 'entities/decode';
import { isRaisedMark } from '../../page/footnote-marks.ts';
import { runsOn } from '../../page/line-breaks.ts';
import type { SentenceRole } from '../../page/types.ts';
import { countWhile } from '../../text/search.ts';
import type { Span } from '../../text/span.ts';
import { addEscaped } from '../reading/entities.ts';
import type { LineFinder } from '../reading/lines.ts';
import { type ParagraphKind, Prose } from '../reading/prose.ts';
import { blocksIn, CHARACTERS, isLineBreak, type WordBlock, type WordParagraph, type WordRun } from './body.ts';
import { notesCited } from './notes.ts';
import type { WordPackage } from './package.ts';
import type { ParagraphLook } from './styles.ts';
import { childrenNamed, findAll, parseXml, sliceOf, type XmlElement } from './xml.ts';

/** The words of the body, then of its notes. Comments and headers are left out. A "line" is a paragraph that has text. */
export function gatherWords(word: WordPackage): { prose: Prose; lineAt: LineFinder } {
  const { xml, styles, parts } = word;
  const prose = new Prose();
  const comments = readComments(parts.get('word/comments.xml') ?? '');
  /** Where each stretch of text starts, and the number of its paragraph. */
  const starts: { at: number; number: number }[] = [];
  let number = 0;
  const addBlocks = (blocks: readonly WordBlock[], inTable: boolean): void => {
    for (const block of blocks) {
      if ('rows' in block) {
        for (const cell of block.rows.flat()) addBlocks(cell.blocks, true);
        continue;
      }
      const runs = block.runs.filter(({ element, look }) => !look.unread && textOf(xml, element) !== '');
      const [first] = runs;
      if (!first || runs.every(({ element }) => textOf(xml, element).trim() === '')) continue;
      number++;
      for (const { element } of runs) starts.push({ at: element.start, number });
      for (const { attributes } of findAll(block.element, 'w:commentReference')) {
        prose.addComment(comments.get(attributes['w:id']) ?? '', first.element.start);
      }
      if (block.look.kind === 'code') {
        const text = runs.map(({ element }) => textOf(xml, element)).join('');
        prose.listings.push({ text, at: first.element.start });
      } else if (block.look.kind !== 'contents') addParagraph(prose, xml, { ...block, runs }, inTable);
    }
  };
  const body = blocksIn(word.body, styles);
  addBlocks(body, false);
  for (const { element } of new Set(notesCited(word, body).values())) addBlocks(blocksIn(element, styles), false);
  starts.sort((a, b) => a.at - b.at);
  return { prose, lineAt: (offset) => starts[countWhile(starts, ({ at }) => at <= offset) - 1]?.number ?? 1 };
}

export function textOf(xml: string, run: XmlElement): string {
  return run.children.map((part) => partText(xml, part)).join('');
}

function partText(xml: string, part: XmlElement): string {
  if (part.name === 'w:t') return decodeXML(sliceOf(xml, part.inner));
  return isLineBreak(part) ? '\n' : (CHARACTERS.get(part.name) ?? '');
}

function addParagraph(prose: Prose, xml: string, { element, look, runs }: WordParagraph, inTable: boolean): void {
  const kind: ParagraphKind = { role: roleOf(look, inTable), quoted: look.quoted };
  prose.beginParagraph(kind);
  let breaks: Span[] = [];
  let field: WordRun['field'];
  let isMark = false;
  for (const [index, run] of runs.entries()) {
    if (!isRaised(run)) isMark = false;
    else if (!isRaised(runs[index - 1])) isMark = isRaisedMark(raisedText(xml, runs, index), prose.ending);
    if (isMark) continue;
    if (run.field !== field) prose.passMarkup();
    field = run.field;
    for (const part of run.element.children) {
      const text = partText(xml, part);
      if (isLineBreak(part)) breaks.push(part);
      else if (text !== '') {
        const [first, second] = breaks;
        if (first && text.trim() === '') continue;
        if (first && !second && runsOn(prose.ending, text)) prose.add(' ', first.start, first.end);
        else if (first) prose.beginParagraph(kind, first);
        breaks = [];
        if (part.name !== 'w:t') prose.add(text, part.start, part.end);
        else addEscaped(prose, sliceOf(xml, part.inner), part.inner.start, run.look.code ? 'code' : 'words');
      }
    }
  }
  prose.beginParagraph(kind, { start: element.inner.end, end: element.end });
}

function isRaised(run: WordRun | undefined): boolean {
  return run?.look.position === 'superscript';
}

/** Word cuts text into runs anywhere, even within "12". */
function raisedText(xml: string, runs: readonly WordRun[], from: number): string {
  let text = '';
  for (let at = from; isRaised(runs[at]); at++) text += textOf(xml, (runs[at] as WordRun).element);
  return text;
}

function roleOf({ level, kind, list }: ParagraphLook, inTable: boolean): SentenceRole {
  if (level !== undefined) return level === 0 ? 'title' : 'heading';
  if (kind === 'caption') return 'caption';
  return list ? 'item' : inTable ? 'cell' : 'prose';
}

function readComments(xml: string): Map<string | undefined, string> {
  const wordsOf = (comment: XmlElement): string =>
    findAll(comment, 'w:r')
      .map((run) => textOf(xml, run))
      .join('');
  return new Map(childrenNamed(parseXml(xml), 'w:comment').map((it) => [it.attributes['w:id'], wordsOf(it)]));
}
