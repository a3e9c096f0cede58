import { wordSet } from '../../page/words.ts';

const PARAGRAPHS = wordSet('p div h1 h2 h3 h4 h5 h6 blockquote pre ul ol dl table figure figcaption hr');
const LINES = wordSet('li tr dt dd caption');

/** HTML as a person would type it: numbers before items, tabs between cells, and raised marks in brackets. */
export class PlainText {
  text = '';
  /** What goes before the next word. */
  #gap = '';
  #marker = '';
  /** The next number of each open list, or null for bullets. */
  readonly #lists: (number | null)[] = [];
  readonly #open: string[] = [];
  #cellsInRow = 0;

  open(tag: string, { start, value, href }: Record<string, string>): void {
    this.#passEdge(tag);
    if (tag === 'br') this.#gap = `${this.#gap.replace(' ', '')}\n`;
    else if (tag === 'ul' || tag === 'ol') this.#lists.push(tag === 'ol' ? Number(start ?? 1) : null);
    else if (tag === 'li') this.#marker = this.#nextMarker(value);
    else if (tag === 'tr') this.#cellsInRow = 0;
    else if ((tag === 'td' || tag === 'th') && this.#cellsInRow++ > 0) this.#gap = `${this.#gap.replace(' ', '')}\t`;
    if (tag !== 'br' && tag !== 'hr') this.#open.push(tag === 'a' && href?.startsWith('#') ? 'anchor' : tag);
  }

  close(tag: string): void {
    this.#open.pop();
    if (tag === 'ul' || tag === 'ol') this.#lists.pop();
    this.#passEdge(tag);
  }

  add(source: string): void {
    const words = this.#open.includes('pre') ? source : source.replace(/[ \t\r\n]+/g, ' ');
    const core = this.#open.includes('pre') ? words : words.replace(/^ | $/g, '');
    if (core !== words && words.startsWith(' ') && !this.#marker) this.#gap ||= ' ';
    if (core === '') return;
    // Unraised, the mark in "2030.1" would be part of the number.
    const isMark = this.#open.includes('sup') && this.#open.includes('anchor') && /^\w+$/.test(core);
    this.text += (this.text && this.#gap) + this.#marker + (isMark ? `[${core}]` : core);
    this.#gap = core !== words && words.endsWith(' ') ? ' ' : '';
    this.#marker = '';
  }

  #passEdge(tag: string): void {
    if (LINES.has(tag)) this.#gap = this.#gap === '\n\n' ? this.#gap : '\n';
    else if (!PARAGRAPHS.has(tag)) return;
    else if (this.#open.some((name) => name === 'td' || name === 'th')) this.#gap ||= ' ';
    else if (this.#open.includes('li')) this.#gap = this.#gap === '\n\n' ? this.#gap : '\n';
    else this.#gap = '\n\n';
  }

  #nextMarker(value: string | undefined): string {
    const depth = Math.max(0, this.#lists.length - 1);
    const next = this.#lists[depth];
    if (typeof next !== 'number') return `${'  '.repeat(depth)}• `;
    const number = Number(value ?? next);
    this.#lists[depth] = number + 1;
    return `${'  '.repeat(depth)}${number}. `;
  }
}
