// In a thread whose posts show no dates, the page's date is only that of the first.

const ASKS_FORUM =
  /\b(?:any(?:one|body)\b[^.]*\?|any (?:suggestions|advice|ideas|tips|help|thoughts)\b|thanks in advance|wondering if any(?:one|body))/i;
/** A first post asks its question within this many sentences, and signs off within a few more. */
const OPENING = 12;
const SIGN_OFF = 2;
const SPEAKS = /\b(?:I|[Mm]y)\b/;

/** The index from which sentences may be replies. It is infinite if the page doesn't open by asking its readers. */
export function findReplies(sentences: readonly { text: string }[]): number {
  const opening = sentences.slice(0, OPENING);
  const question = opening.findIndex(({ text }) => ASKS_FORUM.test(text) && !/["“]/.test(text));
  return question >= 0 && opening.some(({ text }) => SPEAKS.test(text)) ? question + 1 + SIGN_OFF : Infinity;
}
