// The paragraphs and tables of a Word document, as it reads with tracked changes accepted.
import type { ParagraphLook, RunLook, Styles } from './styles.ts';
import { child, findAll, type XmlElement } from './xml.ts';

export interface WordRun {
  element: XmlElement;
  look: RunLook;
  /** The hyperlink or field that it lies in: its element, or the run that began it. */
  field: XmlElement | undefined;
  /** The runs that hold the instruction of a field, such as HYPERLINK. */
  instruction: XmlElement[];
}

export interface WordParagraph {
  /** Of paragraphs whose marks were deleted, the last, whose mark is left. */
  element: XmlElement;
  look: ParagraphLook;
  runs: WordRun[];
}

export interface WordTable {
  rows: { element: XmlElement; blocks: WordBlock[] }[][];
}

export type WordBlock = WordParagraph | WordTable;

/** Text that was deleted or moved away, and the second copy of a text box or drawing. */
const GONE = new Set(['w:del', 'w:moveFrom', 'mc:Fallback', 'w:pPr', 'w:sdtPr', 'w:rt']);
export const CHARACTERS: ReadonlyMap<string, string> = new Map([
  ['w:tab', ' '],
  ['w:ptab', ' '],
  ['w:noBreakHyphen', '-'],
]);

export function isLineBreak({ name }: XmlElement): boolean {
  return name === 'w:br' || name === 'w:cr';
}

export function blocksIn(container: XmlElement, styles: Styles): WordBlock[] {
  const blocks: WordBlock[] = [];
  const elements = contentOf(container, 'w:p', 'w:tbl');
  const fields: Field[] = [];
  let runs: WordRun[] = [];
  for (const [index, element] of elements.entries()) {
    if (element.name === 'w:tbl') {
      blocks.push(readTable(element, styles));
      continue;
    }
    addRuns(runs, element, styles, fields);
    if (elements[index + 1]?.name === 'w:p' && hasNoMark(element)) continue;
    blocks.push({ element, look: styles.paragraph(element), runs });
    // A text box is read after the paragraph that anchors it.
    for (const box of runs.flatMap((run) => findAll(run.element, 'w:txbxContent', 'mc:Fallback'))) {
      for (const block of blocksIn(box, styles)) blocks.push(block);
    }
    runs = [];
  }
  return blocks;
}

/** Looks through content controls, insertions and the like, which only wrap their content. */
function contentOf(container: XmlElement, ...names: string[]): XmlElement[] {
  return container.children.flatMap((element) => {
    if (names.includes(element.name)) return [element];
    const isPrompt = child(element, 'w:sdtPr', 'w:showingPlcHdr');
    return GONE.has(element.name) || isPrompt ? [] : contentOf(element, ...names);
  });
}

function readTable(table: XmlElement, styles: Styles): WordTable {
  const rows = contentOf(table, 'w:tr').filter((row) => !child(row, 'w:trPr', 'w:del'));
  const cellsOf = (row: XmlElement): XmlElement[] =>
    contentOf(row, 'w:tc').filter((cell) => !child(cell, 'w:tcPr', 'w:cellDel'));
  return { rows: rows.map((row) => cellsOf(row).map((element) => ({ element, blocks: blocksIn(element, styles) }))) };
}

/** A paragraph whose mark is deleted, moved away or hidden runs on into the next. */
function hasNoMark(paragraph: XmlElement): boolean {
  const mark = child(paragraph, 'w:pPr', 'w:rPr');
  const hidden = child(mark, 'w:vanish');
  const isHidden = hidden !== undefined && !/^(?:0|false|off)$/.test(hidden.attributes['w:val'] ?? '');
  return isHidden || Boolean(child(mark, 'w:del') ?? child(mark, 'w:moveFrom'));
}

interface Field {
  begin: XmlElement;
  instruction: XmlElement[];
  /** Its instruction is over, and what follows is what it shows. */
  shows: boolean;
}

function addRuns(runs: WordRun[], paragraph: XmlElement, styles: Styles, fields: Field[]): void {
  for (const element of contentOf(paragraph, 'w:r')) {
    const step = child(element, 'w:fldChar')?.attributes['w:fldCharType'];
    const field = fields.at(-1);
    if (step === 'begin') fields.push({ begin: element, instruction: [element], shows: false });
    else if (field && !field.shows) field.instruction.push(element);
    for (const { attributes } of element.children) {
      const open = fields.at(-1);
      if (attributes['w:fldCharType'] === 'separate' && open) open.shows = true;
      if (attributes['w:fldCharType'] === 'end') fields.pop();
    }
    if (fields.some(({ shows }) => !shows)) continue;
    const [look, instruction] = [styles.run(element, paragraph), field?.instruction ?? []];
    runs.push({ element, look, field: wrapperOf(element) ?? field?.begin, instruction });
  }
}

function wrapperOf({ parent }: XmlElement): XmlElement | undefined {
  if (!parent || parent.name === 'w:p') return undefined;
  return parent.name === 'w:hyperlink' || parent.name === 'w:fldSimple' ? parent : wrapperOf(parent);
}
