// What the words around a date say it is.
import type { Role } from '../candidate.ts';

/** `other` is a date of joining, of access, of an event and so on. */
export type Label = Role | 'other';

export interface DateLabel {
  label: Label | null;
  /** The date is part of a sentence about something other than the page. */
  inProse: boolean;
}

const PUBLISHED =
  'published|publication|publish|posted|post (?:date|time)|created|written|released?|issued|filed|submitted|added|asked|answered|first (?:appeared|ran)';
const MODIFIED = 'updated?|modified|edited|revised|revision|reviewed|changed|refreshed|republished|last edit';
const OTHER =
  'accessed|retrieved|archived|join(?:ed)?|registered|since|until|expires?|deadline|due|(?:redeem|order|apply|register) by|born|died|founded|effective|received|accepted|today(?: is|.s date|(?=:))|when|starts?|ends?|event(?= date|:)|next (?:review|update|release)|last (?:post|reply|seen|visit|active|activity)|(?:web)?site (?:last )?updated|copyright|photo(?=:| by)|taken|as of';
const LABEL = new RegExp(String.raw`\b(?:(?<other>${OTHER})|(?<modified>${MODIFIED})|${PUBLISHED})\b`, 'gi');
const LABEL_AFTER = /^\W{0,5}(originally |first )?published\W*$/i;
const OPENS_WITH_AUTHOR = /^\W{0,3}[Bb][Yy]:? \p{Lu}/u;
const OPENS_WITH_LABEL = new RegExp(
  String.raw`^\W{0,3}((last|first|originally|date) )?(${PUBLISHED}|${MODIFIED})\b`,
  'i',
);
/** As in "LEEDS, England, March 3, 2019 /Newswire/ -- ". */
const DATELINE_START = /^\p{Lu}{3}[\p{L} .,()–—-]{1,50}$/u;
const DATELINE_END = /^\)? ?(\([\w ]+\)|\/[\w -]+\/)? ?[–—-]/;
/** With its capital, this starts a note of its own even in a line of other notes. */
const ENDS_WITH_EDIT_NOTE = /\bLast (updated?|modified|edited|changed)( on|:)? ?$/;
const LONGEST_BYLINE = 200;
const ABOUT_ITSELF = /\b(this|our) (article|post|story|page|piece|entry|review|guide|content)\b|\beditor.s note\b/i;
const BYLINE_WORD = new RegExp(
  `^(${PUBLISHED}|${MODIFIED}|last|first|originally|date|by|on|at|in|and|under|am|pm|mins?|minutes?|read|reading|time|comments?|views?|likes?|shares?|no|st|nd|rd|th|de|van|com)$`,
);
/** A label stands at most this far before its date: "Last edited by Ann Lee on". */
const REACH = 50;

interface Context {
  line: string;
  /** The text of the line between this date and its neighbours. */
  before: string;
  after: string;
  above: string;
}

export function readWording({ line, before, after, above }: Context): DateLabel {
  // A label may have a line to itself, as in a description list.
  const hasLabelAbove = before.length < 12 && above.length < 25 && !/\d/.test(above);
  const label =
    lastLabel(before) ?? (LABEL_AFTER.test(after) ? 'published' : null) ?? lastLabel(hasLabelAbove ? above : '');
  return { label, inProse: isInProse({ line, before, after }, label) };
}

function isInProse({ line, before, after }: Omit<Context, 'above'>, label: Label | null): boolean {
  const following = countPlainWords(after.slice(0, REACH));
  // "Published in March 2015, the report found" only opens like a byline.
  if (OPENS_WITH_LABEL.test(line) || OPENS_WITH_AUTHOR.test(before)) return /^\s*,/.test(after) && following >= 3;
  if ((label && ABOUT_ITSELF.test(before)) || ENDS_WITH_EDIT_NOTE.test(before.slice(-REACH))) return false;
  if (DATELINE_START.test(before) && DATELINE_END.test(after)) return false;
  const isSentence = line.length > LONGEST_BYLINE || /[.!?]["”]?\s*$/.test(line);
  const preceding = countPlainWords(before);
  return line.length > 2 * LONGEST_BYLINE || preceding + following >= (isSentence ? 1 : 3);
}

/** A byline is made of names, numbers and a few set words. */
function countPlainWords(text: string): number {
  return text.split(/[^\p{L}#@]+/u).filter((word) => /^[a-z]{2}/.test(word) && !BYLINE_WORD.test(word)).length;
}

function lastLabel(text: string): Label | null {
  const last = [...text.slice(-REACH).matchAll(LABEL)].at(-1);
  if (!last) return null;
  return last.groups?.other ? 'other' : last.groups?.modified ? 'modified' : 'published';
}
