// The maintenance templates of the English Wikipedia, filled in for an editor to paste.

import { addDays, type DateStyle, type Day, firstDay, formatDate, type PartialDate } from '../calendar/index.ts';
import type { SentenceReport } from '../expiry/types.ts';
import { InputError } from '../limits.ts';
import type { WikiMarks } from '../page/types.ts';

export interface Tag {
  name: 'Update inline' | 'Update after' | 'When' | 'As of';
  wikitext: string;
  /** Where it goes, for the editor. */
  placement: string;
}

export interface TagContext {
  /** The real day, even if the page was checked for another. */
  today: Day;
  dateStyle: DateStyle;
  /** The sentence has an {{Update after}} that doesn't show yet. */
  isScheduled?: boolean;
}

export type Taggable = Pick<SentenceReport, 'text' | 'verdict' | 'expiresOn' | 'reason' | 'writtenSource' | 'times'> & {
  wiki?: WikiMarks;
  quoted?: boolean;
};

const VAGUE =
  /\b(?:currently|presently|recently|lately|nowadays|soon(?! after| as)|now(?! that)|today|at present|at the moment|to this day|to date(?! (?:back|from|to)\b)|so far(?! as)|in recent (?:years|months|weeks)|(?<!the )(?:this|last|next) (?:year|month|week|season))\b/gi;
const AFTER_SENTENCE = 'Paste it after the sentence and its footnotes.';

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

function updateTag({ expiresOn, reason, wiki }: Taggable, context: TagContext): Tag | null {
  if (!expiresOn || wiki?.tags.includes('needs-update')) return null;
  if (expiresOn < context.today) {
    const wikitext = `{{Update inline|reason=${escapeParameter(reason)}|${taggedIn(context)}}}`;
    return { name: 'Update inline', wikitext, placement: AFTER_SENTENCE };
  }
  if (context.isScheduled) return null;
  // It starts to show on the day given, and the sentence holds until the end of `expiresOn`.
  const wikitext = `{{Update after|${dateParameters(addDays(expiresOn, 1))}}}`;
  return { name: 'Update after', wikitext, placement: AFTER_SENTENCE };
}

function isDated({ wiki, writtenSource }: Taggable): boolean {
  return writtenSource === 'as-of' || wiki?.tags.includes('as-of') === true;
}

function isQuoted({ text, quoted = false }: Taggable, at: number): boolean {
  const marks = text.slice(0, at).match(/["“”]/g)?.length ?? 0;
  return quoted !== (marks % 2 === 1);
}

function whenTag(sentence: Taggable, context: TagContext): Tag | null {
  if (sentence.verdict === 'lasting' || isDated(sentence) || sentence.wiki?.tags.includes('when')) return null;
  // A capital inside the sentence makes a name, as in "USA Today".
  const vague = [...sentence.text.matchAll(VAGUE)].find(
    ({ 0: words, index }) => !isQuoted(sentence, index) && (index === 0 || words === words.toLowerCase()),
  );
  if (!vague) return null;
  return { name: 'When', wikitext: `{{When|${taggedIn(context)}}}`, placement: `Paste it after “${vague[0]}”.` };
}

/** For a sentence that says "as of" a date in plain words. The template shows the same words. */
function ownAsOfTag(sentence: Taggable, { today }: TagContext): Tag | null {
  const { text, times, wiki, writtenSource } = sentence;
  if (writtenSource !== 'as-of' || wiki?.tags.includes('as-of')) return null;
  for (const { start, text: words, value } of times) {
    const opening = /\bas of\s$/i.exec(text.slice(0, start))?.[0];
    if (!opening || !/^\d{4}(?:-\d\d){0,2}$/.test(value) || value > today || isQuoted(sentence, start)) continue;
    const style = (['day-first', 'month-first'] as const).find((one) => formatDate(value, one) === words);
    if (!style) continue;
    const wikitext = asOfWikitext(value, style, opening.startsWith('a'));
    return { name: 'As of', wikitext, placement: `Paste it in place of “${opening}${words}”.` };
  }
  return null;
}

function asOfWikitext(date: PartialDate, style: DateStyle, isLowerCase: boolean): string {
  const options = `${style === 'month-first' && date.length === 10 ? '|df=US' : ''}${isLowerCase ? '|lc=y' : ''}`;
  return `{{As of|${dateParameters(date)}${options}}}`;
}

/** Whether to ask the editor for an "as of" date. Neither today nor the day it was written shows when it was true. */
export function canTakeAsOf(sentence: Taggable): boolean {
  return sentence.verdict !== 'lasting' && !isDated(sentence) && !sentence.quoted;
}

/** `date` is the editor's own: when their source says that the sentence held. */
export function checkedAsOfTag(date: PartialDate, { today, dateStyle }: TagContext): Tag {
  if (firstDay(date) > today) throw new InputError(`${formatDate(date, dateStyle)} is in the future.`);
  const placement = 'Paste it at the start of the sentence, with a comma after it.';
  return { name: 'As of', wikitext: asOfWikitext(date, dateStyle, false), placement };
}
