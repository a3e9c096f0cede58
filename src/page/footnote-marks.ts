// A raised number is a footnote mark, unless it is a power or part of a unit or formula.

/** What a mark can follow: punctuation, a year or a sum, or a word too long to be a unit or a variable. */
const BEFORE_MARK = String.raw`(?:[.,;:!?%”"’'\]]|[\p{L}\d]{4}\)|\d\d(?<!\b10)|[$£€]\d\d?|\p{Lu}{2}|\p{L}{3}(?<!\b(?:sin|cos|tan|log|sec|min|[Mm]et(?:re|er)s?|miles?|feet|foot|inch|inches))|\b(?:it|us|so|up|to|on|is))`;
const ENDS_BEFORE_MARK = new RegExp(`${BEFORE_MARK} ?$`, 'u');
const NUMBERS = /^\s*\(?\d{1,3}(?:\s?[,–-]\s?\d{1,3})*[,)]?\s*$/;
const SYMBOLS = /^\s*(?:\[[^\]]{1,30}\]\s*|[*†‡¶#§]\s*)+$/;
const LETTERS = /^\s*(?:[a-z]|[ivx]{1,4})(?:,\s?[a-z])*\s*$/;
const RAISED_DIGIT = '[¹²³⁰⁴-⁹]';

/** Few texts have one, and the rest are spared the longer pattern. */
export const HAS_RAISED_DIGIT = new RegExp(RAISED_DIGIT);

/** A mark typed with raised digits, as in "2030.¹". The first test is the quick one. */
export const TYPED_MARK = `(?=${RAISED_DIGIT})(?<=${BEFORE_MARK})${RAISED_DIGIT}+(?:[,˒⁻]${RAISED_DIGIT}+)*`;

/** Whether raised text is a footnote mark, given the text before it. */
export function isRaisedMark(raised: string, before: string): boolean {
  if (SYMBOLS.test(raised)) return true;
  const ending = before.slice(-24);
  if (NUMBERS.test(raised)) return ending.trim() === '' || raised.trim() === '1' || ENDS_BEFORE_MARK.test(ending);
  // "1st", "Mme" and "xi" are raised too, but not after a stop.
  return LETTERS.test(raised) && /[.,;:!?”"]$/.test(ending);
}
