// The maintenance templates of the English Wikipedia, filled in for a sentence.

import {
  addDays,
  type DateStyle,
  type Day,
  daysBetween,
  firstDay,
  formatDate,
  lastDay,
  type PartialDate,
} from '../calendar/index.ts';
import type { SentenceReport } from '../expiry/types.ts';
import { InputError } from '../limits.ts';
import type { WikiMarks, WikiTag } from '../page/types.ts';
import { quotedAt } from '../text/quotes.ts';

export interface Tag {
  name: 'Update inline' | 'Update after' | 'When' | 'As of';
  wikitext: string;
  place: { is: 'after-sentence' } | { is: 'before-stop' } | { is: 'after-words' | 'instead-of'; words: string };
}

/** What each template is called once it is on a page. */
export const KNOWN_AS: Record<Tag['name'], WikiTag['name']> = {
  'Update inline': 'needs-update',
  'Update after': 'update-after',
  When: 'when',
  'As of': 'as-of',
};

export interface TagContext {
  /** The real day, even if the page was checked for another. */
  today: Day;
  dateStyle: DateStyle;
}

export type Taggable = Pick<
  SentenceReport,
  'text' | 'verdict' | 'expiresOn' | 'reason' | 'writtenSource' | 'times' | 'claims' | 'tags'
> & {
  wiki?: WikiMarks;
  quoted?: boolean;
};

const VAGUE =
  /\b(?:currently|presently|recently|lately|nowadays|soon(?! after| as)|now(?! that)|today|at present|at the moment|to this day|to date(?! (?:back|from|to)\b)|so far(?! as)|in recent (?:years|months|weeks)|(?<!the )(?:this|last|next) (?:year|month|week|season))\b/gi;
const AFTER_SENTENCE = { is: 'after-sentence' } as const;
/** A claim of unknown age needs an update if even its newest source is older than this. */
const OLD_SOURCE_DAYS = 5 * 365;

/** Where a tag goes, for an editor who has copied it. */
export function describePlace({ place }: Tag): string {
  switch (place.is) {
    case 'after-sentence':
      return 'Paste it after the sentence and its footnotes.';
    case 'before-stop':
      return 'Paste it at the end of the sentence, after a space and before the full stop.';
    case 'after-words':
      return `Paste it after “${place.words}”.`;
    case 'instead-of':
      return `Paste it in place of “${place.words}”.`;
  }
}

/** A tag that a sentence has, in the words that the wiki uses. */
export function describeTag({ name, date }: WikiTag, style?: DateStyle): string {
  const when = date && formatDate(date, style);
  if (name === 'as-of') return when ? `{{As of}} ${when}` : '{{As of}}';
  if (name === 'update-after') return when ? `{{Update after}} ${when}` : '{{Update after}}';
  return `${name === 'when' ? '[when?]' : '[needs update]'}${when ? ` since ${when}` : ''}`;
}

function has({ tags = [] }: Taggable, name: WikiTag['name']): boolean {
  return tags.some((tag) => tag.name === name);
}

/** Leaves no way to end a parameter, open markup or a tooltip's quotes, or sign the page. */
export function escapeParameter(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[&|{}[\]<>="~]|'(?=')|_(?=_)|:(?=\S)|[\p{Cc}\p{Bidi_Control}]/gu, (mark) =>
      /\p{C}/u.test(mark) ? '' : `&#${mark.charCodeAt(0)};`,
    );
}

function dateParameters(date: PartialDate): string {
  return date.split('-').map(Number).join('|');
}

/** The templates that fit a sentence and that it doesn't have yet, most pressing first. */
export function suggestTags(sentence: Taggable, context: TagContext): Tag[] {
  return [updateTag(sentence, context), whenTag(sentence, context), ownAsOfTag(sentence, context)].filter(
    (tag) => tag !== null,
  );
}

function taggedIn({ today }: TagContext): string {
  return `date=${formatDate(today.slice(0, 7))}`;
}

/** The evidence that a sentence is out of date by the real today, if there is any. */
function whyStale(
  { text, expiresOn, reason, claims, verdict, wiki }: Taggable,
  { today, dateStyle }: TagContext,
): string | null {
  if (expiresOn && expiresOn < today) return reason;
  const dated = claims.find(({ main, due, asOf }) => !main && due && asOf);
  if (dated) return `“${text.slice(dated.start, dated.end)}”: ${dated.note}`;
  const isOpen = verdict === 'undated' || (verdict === 'lasting' && claims.some(({ due }) => due));
  const hasOldSource = wiki?.citedOn && daysBetween(lastDay(wiki.citedOn), today) > OLD_SOURCE_DAYS;
  return isOpen && hasOldSource
    ? `The newest source cited is from ${formatDate(wiki.citedOn as string, dateStyle)}.`
    : null;
}

function updateTag(sentence: Taggable, context: TagContext): Tag | null {
  if (has(sentence, 'needs-update') || has(sentence, 'update-after')) return null;
  const reason = whyStale(sentence, context);
  if (reason) {
    const wikitext = `{{Update inline|reason=${escapeParameter(reason)}|${taggedIn(context)}}}`;
    return { name: 'Update inline', wikitext, place: AFTER_SENTENCE };
  }
  if (!sentence.expiresOn) return null;
  // It starts to show on the day given, and the sentence holds until the end of `expiresOn`.
  const wikitext = `{{Update after|${dateParameters(addDays(sentence.expiresOn, 1))}}}`;
  return { name: 'Update after', wikitext, place: AFTER_SENTENCE };
}

function isDated(sentence: Taggable): boolean {
  return sentence.writtenSource === 'as-of' || has(sentence, 'as-of');
}

/** It makes a claim, and nothing in it says for when. */
function lacksDate({ verdict, claims }: Taggable): boolean {
  return verdict === 'undated' || claims.some(({ due, asOf }) => due && !asOf);
}

function isQuoted({ text, quoted = false }: Taggable, at: number): boolean {
  return quotedAt(text, quoted)(at);
}

function whenTag(sentence: Taggable, context: TagContext): Tag | null {
  if ((sentence.verdict === 'lasting' && !lacksDate(sentence)) || isDated(sentence) || has(sentence, 'when'))
    return null;
  // A capital inside the sentence makes a name, as in "USA Today".
  const vague = [...sentence.text.matchAll(VAGUE)].find(
    ({ 0: words, index }) => !isQuoted(sentence, index) && (index === 0 || words === words.toLowerCase()),
  );
  const tag = { name: 'When', wikitext: `{{When|${taggedIn(context)}}}` } as const;
  if (vague) return { ...tag, place: { is: 'after-words', words: vague[0] } };
  // Nobody asks "when?" of a plan for 2022.
  const expiresByYear = sentence.expiresOn && sentence.times.some(({ text }) => /\d{4}/.test(text));
  return lacksDate(sentence) && !sentence.quoted && !expiresByYear ? { ...tag, place: AFTER_SENTENCE } : null;
}

/** For a sentence that says "as of" a date in plain words. The template shows the same words. */
function ownAsOfTag(sentence: Taggable, { today }: TagContext): Tag | null {
  const { text, times, writtenSource } = sentence;
  if (writtenSource !== 'as-of' || has(sentence, 'as-of')) return null;
  for (const { start, text: words, value } of times) {
    const opening = /\bas of\s$/i.exec(text.slice(0, start))?.[0];
    if (!opening || !/^\d{4}(?:-\d\d){0,2}$/.test(value) || value > today || isQuoted(sentence, start)) continue;
    const style = (['day-first', 'month-first'] as const).find((one) => formatDate(value, one) === words);
    if (!style) continue;
    const wikitext = asOfWikitext(value, style, opening.startsWith('a'));
    return { name: 'As of', wikitext, place: { is: 'instead-of', words: opening + words } };
  }
  return null;
}

function asOfWikitext(date: PartialDate, style: DateStyle, isLowerCase: boolean): string {
  const options = `${style === 'month-first' && date.length === 10 ? '|df=US' : ''}${isLowerCase ? '|lc=y' : ''}`;
  return `{{As of|${dateParameters(date)}${options}}}`;
}

/** Whether to ask the editor for an "as of" date. Neither today nor the day it was written shows when it was true. */
export function canTakeAsOf(sentence: Taggable): boolean {
  return (sentence.verdict !== 'lasting' || lacksDate(sentence)) && !isDated(sentence) && !sentence.quoted;
}

/** `date` is the editor's own: when their source says that the sentence held. */
export function checkedAsOfTag(date: PartialDate, { today, dateStyle }: TagContext): Tag {
  if (firstDay(date) > today) throw new InputError(`${formatDate(date, dateStyle)} is in the future.`);
  // At the start it would need the next word's capital taken off, unless that word is a name.
  return { name: 'As of', wikitext: asOfWikitext(date, dateStyle, true), place: { is: 'before-stop' } };
}
