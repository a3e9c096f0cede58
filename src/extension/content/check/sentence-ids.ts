import type { PageSentence } from '../../../page/types.ts';

/** A name for each sentence that stays the same as others come and go: its post's date, its text and which copy it is. */
export function sentenceIds(sentences: readonly PageSentence[]): string[] {
  const copies = new Map<string, number>();
  return sentences.map(({ text, posted }) => {
    const name = `${posted?.date ?? ''} ${text}`;
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return `${copy} ${name}`;
  });
}
