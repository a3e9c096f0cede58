// Footnotes and endnotes stand in parts of their own, and the body has a mark for each.
import type { WordBlock, WordRun } from './body.ts';
import type { WordPackage, WordPart } from './package.ts';
import type { XmlElement } from './xml.ts';

export interface WordNote {
  part: WordPart;
  element: XmlElement;
}

/** The note that each mark leads to, in the order of the marks. A note whose mark is hidden or deleted is left out. */
export function notesCited({ noteParts }: WordPackage, body: readonly WordBlock[]): Map<WordRun, WordNote> {
  const notes = new Map<string, WordNote>();
  for (const part of noteParts) {
    for (const element of part.root.children) {
      notes.set(`${element.name}Reference ${element.attributes['w:id']}`, { part, element });
    }
  }
  const cited = new Map<WordRun, WordNote>();
  for (const run of runsIn(body).filter(({ look }) => !look.unread)) {
    for (const { name, attributes } of run.element.children) {
      const note = notes.get(`${name} ${attributes['w:id']}`);
      if (note) cited.set(run, note);
    }
  }
  return cited;
}

function runsIn(blocks: readonly WordBlock[]): WordRun[] {
  return blocks.flatMap((it) => ('rows' in it ? it.rows.flat().flatMap((cell) => runsIn(cell.blocks)) : it.runs));
}
