// Someone's words that no quotation marks enclose: an interview's answers, an embedded post, a statement, a testimonial.
import { FIRST_PERSON } from '../../text/follow-quotes.ts';
import { type JoinedParagraph, type ParagraphSentence, toParagraphs } from '../../text/paragraphs.ts';
import { fold, SPEECH } from '../../time/words.ts';

const SPEAKER =
  /^(?:(?<turn>Q|A|Question|Answer)(?::|\.(?= [A-Z][a-z']* [a-z]))|(?<name>\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,2}):) /u;
/** "— Ann Lee (@annlee) March 5, 2019", or the link to a post's picture. */
const POST_CREDIT = /(?:^|[—–-] ?)[^—–]{1,60}\(@\w+\)|pic\.twitter\.com\/|^A post shared by /;
const ASKS_SOMEONE = /\b[Yy]our?\b.*\?$|^(?:Tell|Talk|Walk) (?:us|me) /;
const DOCUMENT = 'statement|letter|memo|e-?mail|speech|remarks|transcript|message|excerpt|tweet';
const ANNOUNCES_WHOLE = new RegExp(
  `\\b(?:(?:full|entire|whole) (?:text|${DOCUMENT})\\b[^.]*(?::|below\\.?)|(?:${DOCUMENT})\\b[^.]* (?:in full[.:]?|(?:below|follows)[.:]))$`,
);
const INTRODUCES = new RegExp(
  `\\b(?:${SPEECH}|writes|reads?|tweeted|posted|put it|continued|${DOCUMENT})\\b[^.:]{0,60}:$`,
);
const SPEECH_COLON =
  /\b(?:said|says|wrote|writes|added|tweeted|reads?|told [^:]{1,30}|(?:speaks|explains|recalls|shares)\b[^:]{0,80}(?=: .*\b(?:I|[Ww]e)\b)): /;
const PRAISE_HEADING =
  /^(?:(?:customer|client|reader|user|guest|student) (?:reviews|stories|comments|feedback)|(?:\w+ )?testimonials?|what (?:\w+ ){1,3}(?:say|are saying)\b[^.]{0,30})[:?]?$/i;
/** "— Ann L., Leeds" */
const SIGNATURE = /^[—–~-] ?\p{Lu}[\p{L}.'’]*(?: \p{Lu}[\p{L}.'’]*){0,2}, [^.!?]{2,50}$/u;
const MIN_QUESTIONS = 3;

/** The paragraphs from one up to the next heading. */
function restOfSection(paragraphs: JoinedParagraph[], from: number): JoinedParagraph[] {
  let end = from;
  while (paragraphs[end] && !paragraphs[end]?.isHeading) end += 1;
  return paragraphs.slice(from, end);
}

/** Speakers take turns, so one comes back after another has spoken. "Note:" and "Price:" don't speak of themselves. */
function labelledTurns(paragraphs: JoinedParagraph[]): JoinedParagraph[] {
  const labels = paragraphs.map(({ text }) => SPEAKER.exec(text)?.groups);
  const counts = new Map<string | undefined, number>();
  for (const [index, label] of labels.entries()) {
    const speaks = label?.name && FIRST_PERSON.test(paragraphs[index]?.text ?? '');
    if (speaks) counts.set(label.name, (counts.get(label.name) ?? 0) + 1);
  }
  const isTurn = labels.map((label) => Boolean(label?.turn) || (counts.get(label?.name) ?? 0) >= 2);
  if (isTurn.filter(Boolean).length < 2) return [];
  const last = isTurn.lastIndexOf(true);
  return [...paragraphs.slice(isTurn.indexOf(true), last), ...restOfSection(paragraphs, last)];
}

/** Questions put to "you" and answered by "I", with no labels. */
function answers(paragraphs: JoinedParagraph[]): JoinedParagraph[] {
  const questions = paragraphs.flatMap(({ text }, index) => {
    const reply = paragraphs[index + 1]?.text ?? '';
    return text.length < 400 && ASKS_SOMEONE.test(text) && FIRST_PERSON.test(reply) && !reply.endsWith('?')
      ? [index]
      : [];
  });
  const last = questions.at(-1) ?? 0;
  const isInterview = questions.length >= (questions.length * 4 > paragraphs.length ? 2 : MIN_QUESTIONS);
  return isInterview ? [...paragraphs.slice(questions[0], last + 1), ...restOfSection(paragraphs, last + 1)] : [];
}

function introduced(paragraphs: JoinedParagraph[]): JoinedParagraph[] {
  const found: JoinedParagraph[] = [];
  for (let index = 0; index < paragraphs.length; index += 1) {
    const ending = fold(paragraphs[index]?.text.slice(-200) ?? '');
    const isWhole = ANNOUNCES_WHOLE.test(ending);
    if (!isWhole && !INTRODUCES.test(ending)) continue;
    const first = index + 1;
    // A block quotation or quotation marks show where it ends. Otherwise it goes on while its writer is "I" or "we".
    if (paragraphs[first]?.sentences[0]?.quoted || /^["“‘']/.test(paragraphs[first]?.text ?? '')) continue;
    for (let next = paragraphs[first]; next && !next.isHeading; next = paragraphs[index + 1]) {
      if (!isWhole && index >= first && !FIRST_PERSON.test(next.text)) break;
      found.push(next);
      index += 1;
    }
  }
  return found;
}

function posts(paragraphs: JoinedParagraph[]): JoinedParagraph[] {
  return paragraphs.filter(({ text }, index) => {
    const next = paragraphs[index + 1]?.text ?? '';
    return POST_CREDIT.test(text) || POST_CREDIT.exec(next)?.index === 0;
  });
}

/** What customers say: under a heading that says so, or one by one above their names. */
function testimonials(paragraphs: JoinedParagraph[]): JoinedParagraph[] {
  let isUnderHeading = false;
  return paragraphs.filter(({ text, isHeading }, index) => {
    isUnderHeading = PRAISE_HEADING.test(text) || (isUnderHeading && !isHeading);
    return isUnderHeading || (FIRST_PERSON.test(text) && SIGNATURE.test(paragraphs[index + 1]?.text ?? ''));
  });
}

/** For each sentence that holds such words, the offset at which they start. */
export function findVoices(sentences: readonly ParagraphSentence[]): Map<ParagraphSentence, number> {
  const paragraphs = toParagraphs(sentences);
  const starts = new Map<ParagraphSentence, number>();
  for (const paragraph of paragraphs) {
    let isSpoken = false;
    for (const sentence of paragraph.sentences) {
      const colon = SPEECH_COLON.exec(sentence.text);
      const start = colon ? colon.index + colon[0].length : 0;
      const opens: boolean = colon !== null && !/["“‘'`]/.test(sentence.text.charAt(start));
      if (isSpoken || opens) starts.set(sentence, isSpoken ? 0 : start);
      isSpoken ||= opens;
    }
  }
  for (const find of [labelledTurns, answers, introduced, posts, testimonials]) {
    for (const sentence of find(paragraphs).flatMap((paragraph) => paragraph.sentences)) starts.set(sentence, 0);
  }
  return starts;
}
