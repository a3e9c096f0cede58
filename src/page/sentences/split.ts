// Each full stop is judged from a few characters on either side, so the time is linear in the text.
import { MONTH, WEEKDAY } from '../../calendar/names.ts';
import type { Span } from '../../text/span.ts';
import { AMBIGUOUS, BEFORE_NUMBER, LEADING, OPENERS, STATES, TITLES } from './abbreviations.ts';

/** One or more stops, or a spaced ellipsis: `.`, `?!`, `. . .` */
const MARKS = String.raw`[.!?…。]+(?:\s\.(?!\w))*`;
const CLOSER = [
  String.raw`['’”»)\]]`,
  // In `."" He`, both marks close. In `.""He`, the second opens.
  String.raw`"(?!(?<="")\p{L})`,
  // Tokenised or carelessly typed text has a space before a closing mark.
  String.raw`\s[’”](?!\p{L})|\s?''|\s"(?=\s|$)`,
].join('|');
/** A footnote mark typed as text. Before a small letter, `[t]he` is an editor's bracket. */
const NOTE = String.raw`\s?\[(?:\d{1,3}|[a-z]|citation needed)\](?!\p{Ll})`;
const GAP = String.raw`[\s\u200b]*`;
/** In `It is shut.”[3] The`, the marks are `.`, the closers `”`, the notes `[3]` and the gap one space. */
const ENDING = new RegExp(`(${MARKS})((?:${CLOSER})*)((?:${NOTE})*)(${GAP})`, 'gu');
const WINDOW = 40;
const WORD_BEFORE = /[^\s([{"“‘—–/]*$/;
const WORD_AFTER = /^[(["“‘'`]*([\p{L}\p{N}]*)(.?)/su;
const INITIALS = /^(?:\p{L}{1,2}\.)*\p{L}$/u;
const LIST_NUMBER = /^\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})$/i;
const SPEAKER = /^(?:\p{Lu}[\p{L}.]*\s+){1,3}(?:asked|asks|said|says|shouted|replied|wrote|added|tweeted)\s*[.,]/u;
/** After "5 p.m.", a capital opens a sentence unless it names the day or the time zone. */
const DAY_OR_MONTH = new RegExp(`^(?:${WEEKDAY}|${MONTH})(?![a-z])`, 'i');
const FEAST_OR_ZONE = /^(?:\(|\p{Lu}{2}|(?:East|Central|Mountain|Pacific|Christmas|New Year)|(?:\S+ ){1,3}[Tt]ime\b)/u;
const CLOCK_IN_CLAUSE = /\S+ \p{Ll}+ (?:at|until|by|to) [\d:.]+ ?[ap]\.m$/u;
const PRONOUN = /^(?:i|we|he|she|it|they)$/;

interface Stop {
  marks: string;
  /** The quotation marks and brackets that close after it. */
  closers: string;
  /** The text on either side. */
  before: string;
  after: string;
}

/** The sentences of one paragraph, without the white space around them. */
export function* splitSentences(text: string): Generator<Span> {
  let start = text.length - text.trimStart().length;
  for (const match of text.matchAll(ENDING)) {
    const [whole, marks = '', closers = '', notes, gap] = match;
    const next = match.index + whole.length;
    const stop = {
      marks,
      closers,
      before: text.slice(Math.max(start, match.index - WINDOW), match.index),
      after: text.slice(next, next + WINDOW),
    };
    if (next === text.length || (gap || notes ? endsSentence(stop) : endsWithoutSpace(stop))) {
      yield { start, end: match.index + marks.length + closers.length };
      start = next;
    }
  }
  const end = text.trimEnd().length;
  if (start < end) yield { start, end };
}

function endsSentence({ marks, closers, before, after }: Stop): boolean {
  if (before === '' || /^[,;:)\]]/.test(after)) return false;
  const word = WORD_BEFORE.exec(before)?.[0] ?? '';
  const [, next = '', afterNext] = WORD_AFTER.exec(after) ?? [];
  const lowerCase = /^\p{Ll}+$/u.test(next);
  const opener = !lowerCase && OPENERS.has(next.toLowerCase()) && afterNext !== '.';
  if (/^(?:…|\.\s?\.)/.test(marks)) return opener && (next !== 'I' || closers !== '');
  if (marks !== '.') {
    if (/^[—–]/.test(after) && !closers) return false;
    if (closers) return !lowerCase && !SPEAKER.test(after) && !after.startsWith('(');
    return /^(?:yahoo|jeopardy|e|panic|wham|ok)$/i.test(word) ? opener : !lowerCase || /^\p{Ll}+$/u.test(word);
  }
  const key = word.toLowerCase().replace(/^.*-(?=.)/, '');
  const ambiguous = AMBIGUOUS.has(key) || INITIALS.test(key);
  // "Lee (D-Calif.) Tuesday said" goes on, but a quotation is over.
  if (closers) return ambiguous && /^[)\]]$/.test(closers) ? opener : !lowerCase;
  if (word === before && LIST_NUMBER.test(word)) return false;
  const capital = /^\p{Lu}/u.test(word.slice(-key.length));
  // "50 ms." and "5 V." are units, not "Ms." and "v.".
  if (LEADING.has(key)) return opener && /\d\s*(?:ms|v|mt)$/i.test(before);
  if (capital && TITLES.has(key)) return false;
  if (BEFORE_NUMBER.has(key) && /^\d/.test(next)) return false;
  // One word into a bracket, "(Orig. $99)" is an abbreviation whether or not it is listed.
  if (before.endsWith(`(${word}`) && /^[\d\p{Sc}]/u.test(after)) return false;
  if (CLOCK_IN_CLAUSE.test(before) && /^\p{Lu}/u.test(next) && !DAY_OR_MONTH.test(after) && !FEAST_OR_ZONE.test(after))
    return true;
  if (ambiguous || (capital && STATES.has(key) && /,\s+\S+$/.test(before))) {
    return opener && !(isCapitals(before) && next.length < 5 && !/^(?:THE|IT|HE|SHE|THEY|WE|BUT|THIS)$/.test(next));
  }
  // Before a small letter, a short word is more likely an abbreviation that isn't listed.
  return !lowerCase || PRONOUN.test(next) || /^\p{L}{5,}$/u.test(key);
}

/** "It closed.The owner left", but not "example.com", "3.5" or "React.Component". */
function endsWithoutSpace(stop: Stop): boolean {
  if (stop.marks === '。') return true;
  const next = /^["“‘]?(\p{Lu}\p{Ll}*)[\s,'’]/u.exec(stop.after)?.[1];
  if (!next) return false;
  const word = WORD_BEFORE.exec(stop.before)?.[0] ?? '';
  const likely = OPENERS.has(next.toLowerCase()) ? /^[\p{L}\p{N},'’%)-]{2,}$/u : /^\p{Ll}{3,}$/u;
  return likely.test(word) && endsSentence(stop);
}

function isCapitals(text: string): boolean {
  return text.length > 8 && text === text.toUpperCase();
}
