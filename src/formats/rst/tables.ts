// The cells of the two kinds of table that are drawn with characters.
import { endOfRun, type IndentedLine, toLine } from './lines.ts';

export interface Table {
  cells: IndentedLine[][];
  /** The index of the line after it. */
  end: number;
}

const GRID_BORDER = /^\+[-=][-=+]*\+$/;
const SIMPLE_BORDER = /^=+(?: +=+)+$/;

export function findTable(lines: readonly IndentedLine[], at: number): Table | null {
  const { text } = lines[at] as IndentedLine;
  if (GRID_BORDER.test(text)) return gridTable(lines, at);
  return SIMPLE_BORDER.test(text) ? simpleTable(lines, at) : null;
}

function gridTable(lines: readonly IndentedLine[], at: number): Table {
  const end = endOfRun(lines, at, ({ text }) => /^[+|]/.test(text));
  const cells: IndentedLine[][] = [];
  /** The cells that no border has closed yet, by the column of their left edge. */
  const open = new Map<number, IndentedLine[]>();
  const corners = new Set<number>();
  for (const { text, start } of lines.slice(at, end)) {
    if (/\+[-=]/.test(text)) for (const { index } of text.matchAll(/(?<=[-=])\+|\+(?=[-=])/g)) corners.add(index);
    const edges = Array.from(text.matchAll(/[+|]/g), ({ index }) => index).filter((index) => corners.has(index));
    // Wide characters shift the bars, so the last one counts wherever it stands.
    if (edges.at(-1) !== text.length - 1) edges.push(text.length - 1);
    for (const [index, left] of edges.slice(0, -1).entries()) {
      const content = text.slice(left + 1, edges[index + 1]);
      if (text[left] === '+' && /^[-=]+$/.test(content)) {
        open.delete(left);
        continue;
      }
      const cell = open.get(left) ?? [];
      if (cell.push(toLine(content, start + left + 1)) === 1) cells.push(cell);
      open.set(left, cell);
    }
  }
  return { cells, end };
}

function simpleTable(lines: readonly IndentedLine[], at: number): Table {
  const top = lines[at] as IndentedLine;
  const columns = Array.from(top.text.matchAll(/=+/g), ({ index }) => index);
  const cells: IndentedLine[][] = [];
  let row: IndentedLine[][] = [];
  for (let index = at + 1; index < lines.length; index++) {
    const { text, start, indent } = lines[index] as IndentedLine;
    if (SIMPLE_BORDER.test(text) && !lines[index + 1]?.text) return { cells, end: index + 1 };
    if (/^[-= ]+$/.test(text)) continue;
    // A line with nothing in its first column goes on with the row above.
    if (text && indent <= top.indent) {
      row = columns.map(() => []);
      cells.push(...row);
    }
    const shift = indent - top.indent;
    for (const [column, cell] of row.entries()) {
      const [from, to] = [columns[column], columns[column + 1]].map((edge) => Math.max(0, (edge ?? Infinity) - shift));
      if (text.length > (from ?? 0) || cell.at(-1)?.text) cell.push(toLine(text.slice(from, to), start + (from ?? 0)));
    }
  }
  return { cells: [], end: at + 1 };
}
