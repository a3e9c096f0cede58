// A report on the year just ended says "this year" of that year, well into the next.

const LOOKS_BACK =
  /\b(?:our|this) (?:\w+ ){0,3}(?:survey|annual report)\b|\b(?:year in review|survey results|annual survey)\b/i;

export function isYearlyReview(sentences: readonly { text: string }[]): boolean {
  return sentences.some(({ text }) => LOOKS_BACK.test(text));
}
