// The words of a marked-up source as plain paragraphs, with the way back from each character.
import { tidy } from '../../page/sentences/tidy.ts';
import type { SentenceRole } from '../../page/types.ts';
import type { Span } from '../../text/span.ts';

interface BlockKind {
  role: SentenceRole;
  quoted: boolean;
}

interface Piece extends Span {
  /** Where the piece starts in the prose. Its span is its place in the source. */
  at: number;
  /** An entity or escape isn't: it stands for its whole span. */
  verbatim: boolean;
  /** Pieces with no markup between them share a number. Null if the piece must not be edited. */
  run: number | null;
  isCode: boolean;
  block: BlockKind;
}

export class Prose {
  text = '';
  private readonly pieces: Piece[] = [];
  private block: BlockKind = { role: 'prose', quoted: false };
  private run = 0;

  beginBlock(block: BlockKind): void {
    this.block = block;
    this.text += '\n\n';
    this.passMarkup();
  }

  passMarkup(): void {
    this.run++;
  }

  add(words: string, start: number, end: number, kind: 'words' | 'code' | 'fixed' = 'words'): void {
    if (words === '') return;
    const run = kind !== 'words' || this.block.quoted ? null : this.run;
    this.pieces.push({
      at: this.text.length,
      start,
      end,
      verbatim: words.length === end - start,
      run,
      isCode: kind === 'code',
      block: this.block,
    });
    this.text += words.replace(/[\r\n\u2029]/g, ' ');
  }

  blockAt(offset: number): BlockKind {
    return this.pieceAt(offset).block;
  }

  /** The parts of the span that are code, measured in its tidied text. */
  codeIn({ start, end }: Span): Span[] {
    const pieces = this.pieces.slice(this.indexAt(start), this.indexAt(end - 1) + 1);
    let [measuredTo, length] = [start, 0];
    return pieces.flatMap(({ at, isCode }, index) => {
      const from = Math.max(at, start);
      const code = isCode ? this.text.slice(from, pieces[index + 1]?.at ?? end).trimEnd() : '';
      if (code === '') return [];
      // Starting one character back keeps `tidy` from trimming the space that follows it.
      const overlap = measuredTo > start ? 1 : 0;
      length += tidy(this.text.slice(measuredTo - overlap, from + code.length)).length - overlap;
      measuredTo = from + code.length;
      return [{ start: length - tidy(code).length, end: length }];
    });
  }

  sourceOf({ start, end }: Span): Span {
    const [first, last] = this.piecesAround({ start, end });
    const from = first.verbatim ? first.start + start - first.at : first.start;
    if (start === end) return { start: from, end: from };
    return { start: from, end: last.verbatim ? last.start + end - last.at : last.end };
  }

  /** Whether the span can be replaced and leave the markup whole. */
  isEditable(span: Span): boolean {
    const [first, last] = this.piecesAround(span);
    return first.run !== null && first.run === last.run;
  }

  private piecesAround({ start, end }: Span): [Piece, Piece] {
    return [this.pieceAt(start), this.pieceAt(Math.max(start, end - 1))];
  }

  private pieceAt(offset: number): Piece {
    return this.pieces[this.indexAt(offset)] as Piece;
  }

  private indexAt(offset: number): number {
    let low = 0;
    let high = this.pieces.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.pieces[middle] as Piece).at <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
