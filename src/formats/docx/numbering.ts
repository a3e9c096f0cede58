import type { ParagraphLook } from './styles.ts';
import { child, childrenNamed, valueAt, type XmlElement } from './xml.ts';

type ListPlace = NonNullable<ParagraphLook['list']>;

export interface ItemNumber {
  /** HTML's `type` for the list, or null for bullets. */
  type: string | null;
  number: number;
}

const TYPES: Record<string, string | null> = {
  bullet: null,
  none: null,
  lowerLetter: 'a',
  upperLetter: 'A',
  lowerRoman: 'i',
  upperRoman: 'I',
};

/** Numbers a document's list items, taken in order. A list goes on counting after a paragraph that interrupts it. */
export function createNumberer(numbering: XmlElement): (place: ListPlace) => ItemNumber {
  const find = (parent: XmlElement | undefined, name: string, key: string, value: unknown): XmlElement | undefined =>
    childrenNamed(parent, name).find(({ attributes }) => attributes[key] === String(value));
  const counts = new Map<string, number[]>();
  return ({ id, depth }) => {
    const list = find(numbering, 'w:num', 'w:numId', id);
    const pattern = find(numbering, 'w:abstractNum', 'w:abstractNumId', valueAt(list, 'w:abstractNumId'));
    const override = find(list, 'w:lvlOverride', 'w:ilvl', depth);
    const level = child(override, 'w:lvl') ?? find(pattern, 'w:lvl', 'w:ilvl', depth);
    const start = Number(valueAt(override, 'w:startOverride') ?? valueAt(level, 'w:start') ?? 1);
    const count = counts.get(id)?.slice(0, depth + 1) ?? [];
    const number = (count[depth] ?? start - 1) + 1;
    count[depth] = number;
    counts.set(id, count);
    const type = TYPES[valueAt(level, 'w:numFmt') ?? 'bullet'];
    return { type: type === undefined ? '1' : type, number };
  };
}
