// Short sentences written for training, as the corpus has few. Claims are marked in place: "It [status:is shut]."
import { daysBetween, lastDay } from '../../src/calendar/index.ts';
import { LABELLED_ON, type Label, type LabelRow, parseLabel, readTable } from './labels.ts';

/** A star marks the most important claim, where that isn't the first. */
const MARK = /\[(\*?)([a-z-]+):([^\]]+)\]/g;

export function readWritten(): { text: string; label: Label; age: number | null }[] {
  return readTable<LabelRow & { written: string; sentence: string }>('written').map((row) => {
    const claims: string[] = [];
    let removed = 0;
    const text = row.sentence.replace(MARK, (mark, star: string, kind: string, words: string, at: number) => {
      claims[star ? 'unshift' : 'push'](`${kind}:${at - removed}-${at - removed + words.length}`);
      removed += mark.length - words.length;
      return words;
    });
    const age = row.written ? daysBetween(lastDay(row.written), LABELLED_ON) : null;
    return { text, label: parseLabel({ ...row, sample: 'hard', claims: claims.join(' ') }), age };
  });
}
