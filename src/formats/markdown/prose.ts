// The words of a marked-up source as plain paragraphs, with the way back from each character.
import type { Span } from '../../time/types.ts';
import type { Block } from '../blocks.ts';

type BlockKind = Omit<Block, 'text'>;

interface Piece extends Span {
  /** Where the piece starts in the prose. Its span is its place in the source. */
  at: number;
  /** An entity or escape isn't: it stands for its whole span. */
  verbatim: boolean;
  /** Pieces with no markup between them share a number. Null if the piece must not be edited. */
  run: number | null;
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

  add(words: string, start: number, end: number, locked = false): void {
    if (words === '') return;
    const run = locked || this.block.quoted ? null : this.run;
    this.pieces.push({
      at: this.text.length,
      start,
      end,
      verbatim: words.length === end - start,
      run,
      block: this.block,
    });
    this.text += words.replace(/[\r\n\u2029]/g, ' ');
  }

  blockAt(offset: number): BlockKind {
    return this.pieceAt(offset).block;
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
    let low = 0;
    let high = this.pieces.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.pieces[middle] as Piece).at <= offset) low = middle;
      else high = middle - 1;
    }
    return this.pieces[low] as Piece;
  }
}
