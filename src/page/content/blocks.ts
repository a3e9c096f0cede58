import type { Element, Text } from '../dom.ts';
import { runsOn } from '../line-breaks.ts';
import { tidy } from '../sentences/tidy.ts';
import type { SentenceRole } from '../types.ts';

/** An element as it is rendered, with what it inherits from those around it. */
export interface Box {
  element: Element;
  parent: Box | null;
  depth: number;
  role: SentenceRole;
  link: boolean;
  code: boolean;
  quoted: boolean;
}

/** A text node, and where its text stands in its block's source. */
export interface NodePiece {
  node: Text;
  /** The node's text when it was read. */
  data: string;
  start: number;
  end: number;
  code: boolean;
}

/** A paragraph, heading, item or cell. */
export interface Block {
  /** The smallest box that holds all its text. */
  box: Box;
  /** The text of its nodes, joined. */
  source: string;
  /** The source without the punctuation of inline code, which doesn't end a sentence. */
  masked: string;
  text: string;
  /** The share of the text that is in links. */
  linked: number;
  pieces: NodePiece[];
  /** Elements left out, such as footnote marks, and where in the source they stood. */
  omitted: { element: Element; at: number }[];
  /** Where its text or its platform says more than its box does. */
  role?: SentenceRole;
  quoted?: boolean;
}

/** Gathers text nodes, given in reading order, into blocks. */
export class BlockCollector {
  readonly blocks: Block[] = [];
  /** The block that text is being added to. */
  open: Block | null = null;
  private lineBreaks = 0;
  private lastText = '';
  private lengths = { all: 0, linked: 0 };

  constructor(private readonly keeps: (block: Block) => boolean) {}

  /** How many blocks have been kept or are still open. */
  get added(): number {
    return this.blocks.length + (this.open ? 1 : 0);
  }

  addText(node: Text, box: Box): void {
    const { data } = node;
    const length = data.trim().length;
    if (length > 0) {
      if (this.lineBreaks > 0 && !this.continuesLine(data)) this.end();
      this.open ??= { box, source: '', masked: '', text: '', linked: 0, pieces: [], omitted: [] };
      this.open.box = commonBox(this.open.box, box);
      this.lengths.all += length;
      if (box.link) this.lengths.linked += length;
      this.lineBreaks = 0;
      this.lastText = data;
    }
    if (!this.open) return;
    const start = this.open.source.length;
    this.open.pieces.push({ node, data, start, end: start + data.length, code: box.code });
    this.open.source += data;
    this.open.masked += box.code ? data.replace(/[.!?"']/g, '_') : data;
  }

  addLineBreak(): void {
    if (!this.open) return;
    this.lineBreaks++;
    this.open.source += '\n';
    this.open.masked += '\n';
  }

  omit(element: Element): void {
    this.open?.omitted.push({ element, at: this.open.source.length });
  }

  end(): void {
    if (!this.open) return;
    this.open.text = tidy(this.open.source);
    this.open.linked = this.lengths.linked / this.lengths.all;
    if (this.keeps(this.open)) this.blocks.push(this.open);
    this.open = null;
    this.lengths = { all: 0, linked: 0 };
  }

  /** A single <br> in the middle of a sentence is only a hard wrap. */
  private continuesLine(next: string): boolean {
    return this.lineBreaks === 1 && runsOn(this.lastText, next);
  }
}

export function commonBox(first: Box, second: Box): Box {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent ?? b;
    else b = b.parent ?? a;
  }
  return a;
}
