// Kinds of page whose "this year" may not be the year of their date.

/** A `review` reports on the year just ended, and a `preview` on the next. */
export type Outlook = 'review' | 'preview' | null;

const LOOKS_BACK =
  /\b(?:our|this) (?:\w+ ){0,3}(?:survey|annual report)\b|\b(?:year in review|survey results|annual survey)\b/i;
const REVIEW_SEASON_END = '05';
const PREVIEW_SEASON_START = '11';

export function findOutlook(sentences: readonly { text: string }[], today: string): Outlook {
  const [year, month] = [Number(today.slice(0, 4)), today.slice(5, 7)];
  const count = (named: number): number => sentences.filter(({ text }) => text.includes(String(named))).length;
  if (month < REVIEW_SEASON_END && sentences.some(({ text }) => LOOKS_BACK.test(text))) return 'review';
  return month >= PREVIEW_SEASON_START && count(year + 1) > 2 * count(year) + 1 ? 'preview' : null;
}
