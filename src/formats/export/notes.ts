// The comments that a Word document gets, from the draft page and the command alike.
import { KINDS } from '../../claims/kinds/index.ts';
import { type ClaimMention, distinctMentions, wordsOf } from '../../engine/facts.ts';
import type { Note, PlacedPage } from '../types.ts';

type Numbered = ClaimMention<{ text: string; index: number }>;

/** One note for each fact that has any mentions, on the first of them in the text. */
export function notesOn(
  facts: readonly { mentions: readonly Numbered[] }[],
  { place }: Pick<PlacedPage, 'place'>,
): Note[] {
  return facts.flatMap(({ mentions }) => {
    const placed = mentions.map((mention) => ({ ...mention, span: place(mention.sentence.index, mention.claim) }));
    const distinct = distinctMentions(placed.sort((a, b) => a.span.start - b.span.start));
    const lines = distinct.map((one) => `${KINDS[one.claim.kind].label} “${wordsOf(one)}”: ${one.claim.note}`);
    return distinct[0] ? [{ ...distinct[0].span, text: `Re-check: ${lines.join('\n')}` }] : [];
  });
}
