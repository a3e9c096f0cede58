// Names that look like verbs: Will Harker is no future tense, and Ahmed no past one.
import { PAST_FORM, TIMETABLED } from './verb-words.ts';

const LIKE_A_VERB = new RegExp(`^(?:will|may|hopes?|plans?|due|${PAST_FORM}|${TIMETABLED})$`);
/** A capital that neither opens the sentence nor a quotation in it. */
const INNER_CAPITAL = /(?<=[\p{L}\p{N},;)&.]\s\(?|[\p{L}\p{N}]\s["“‘'])[A-Z][a-z]+\b/gu;
/** "Will Harker", "Will was", but not "Will open in May". */
const WILL_AS_SUBJECT = new RegExp(
  `(?<=^|[\\s"“‘'(])Will(?=\\s(?:[A-Z&]|(?:and|was|is|has|had|says|${PAST_FORM})\\b)|['’]s)`,
  'g',
);

/** Capitals and headline case leave nothing but small words in lower case. */
export function hasSentenceCase(text: string): boolean {
  return /(?:^|\s)(?!(?:the|and|for|but|via|with|from|over|into)\b)[a-z]{3}/.test(text);
}

function namesIn(text: string): RegExpExecArray[] {
  if (!hasSentenceCase(text)) return [];
  const inner = [...text.matchAll(INNER_CAPITAL)].filter(([word]) => LIKE_A_VERB.test(word.toLowerCase()));
  return text.includes('?') ? inner : [...inner, ...text.matchAll(WILL_AS_SUBJECT)];
}

/** The folded text with such names spoilt ("w_ll"), so that no verb is found in them. Offsets are kept. */
export function maskNames(text: string, folded: string): string {
  const names = namesIn(text);
  if (names.length === 0) return folded;
  const characters = folded.split('');
  for (const { index } of names) characters[index + 1] = '_';
  return characters.join('');
}
