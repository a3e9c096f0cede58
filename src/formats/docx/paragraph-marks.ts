// Word tracks the splitting or joining of paragraphs as the insertion or deletion of the mark that ends one.
import type { Rewrite } from '../../rewrites/types.ts';
import type { TrackedPart } from './track.ts';
import { child, sliceOf, type XmlElement } from './xml.ts';

const AFTER_MARK = new Set(['w:sectPr', 'w:pPrChange']);
const TRACKED = /^w:(?:ins|del|moveFrom|moveTo|rPrChange)$/;

export class ParagraphMarks {
  readonly #deleted = new Set<XmlElement>();
  readonly #split = new Set<XmlElement>();
  readonly #part: TrackedPart;

  constructor(part: TrackedPart) {
    this.#part = part;
  }

  /** The last paragraph of a cell, or the one before a table, has nothing to join. */
  join(paragraph: XmlElement): void {
    const following = paragraph.parent?.children.find(
      ({ name, start }) => start >= paragraph.end && /^w:(?:p|tbl)$/.test(name),
    );
    if (following?.name === 'w:p') this.#deleted.add(paragraph);
  }

  /** Markup that ends the paragraph and starts another. Ask from the paragraph's end to its start. */
  split(paragraph: XmlElement): string {
    const properties = this.#properties(paragraph);
    this.#split.add(paragraph);
    const closing = this.#part.xml.slice(paragraph.inner.end, paragraph.end);
    return `${closing}${closing.replace('/', '')}${properties}`;
  }

  /** The new properties at the start of each paragraph that was split or joined. */
  splices(): Rewrite[] {
    return [...new Set([...this.#deleted, ...this.#split])].map((paragraph) => {
      const { start, end } = child(paragraph, 'w:pPr') ?? { start: paragraph.inner.start, end: paragraph.inner.start };
      return { start, end, replacement: this.#properties(paragraph) };
    });
  }

  #properties(paragraph: XmlElement): string {
    const { xml, nextId, signature } = this.#part;
    const properties = child(paragraph, 'w:pPr');
    const isNew = this.#split.has(paragraph);
    if (!isNew && !this.#deleted.has(paragraph)) return sliceOf(xml, properties);
    const those = (holder: XmlElement | undefined, test: (name: string) => boolean): string =>
      (holder?.children ?? []).map((it) => (test(it.name) ? sliceOf(xml, it) : '')).join('');
    const mark = child(properties, 'w:rPr');
    // The schema fixes the order: an insertion, a deletion, then the mark's look.
    const changes = isNew
      ? `<w:ins w:id="${nextId()}" ${signature}/>`
      : `${those(mark, (name) => name === 'w:ins')}<w:del w:id="${nextId()}" ${signature}/>`;
    const before = those(properties, (name) => name !== 'w:rPr' && !AFTER_MARK.has(name));
    const look = those(mark, (name) => (isNew ? !TRACKED.test(name) : name !== 'w:ins'));
    const after = isNew ? '' : those(properties, (name) => AFTER_MARK.has(name));
    return `<w:pPr>${before}<w:rPr>${changes}${look}</w:rPr>${after}</w:pPr>`;
  }
}
