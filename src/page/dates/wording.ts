// What the words around a date say it is.
import type { Role } from './candidate.ts';

/** `other` is a date of joining, of access, of an event and so on. */
export type Label = Role | 'other';

export interface Wording {
  label: Label | null;
  /** The date is part of a sentence about something other than the page. */
  inProse: boolean;
}

const PUBLISHED =
  'published|publication|publish|posted|post (?:date|time)|created|written|released?|issued|filed|submitted|added|asked|answered|first (?:appeared|ran)';
const MODIFIED = 'updated?|modified|edited|revised|revision|reviewed|changed|refreshed|republished|last edit';
const OTHER =
  'accessed|retrieved|archived|join(?:ed)?|registered|since|until|expires?|deadline|due|born|died|founded|effective|received|accepted|today|when|starts?|ends?|event|next (?:review|update|release)|last (?:post|reply|seen|visit|active|activity)|copyright|photo|taken|as of';
const LABEL = new RegExp(String.raw`\b(?:(?<other>${OTHER})|(?<modified>${MODIFIED})|${PUBLISHED})\b`, 'gi');
const LABEL_AFTER = /^\W{0,5}(originally |first )?published\W*$/i;
const OPENS_AS_BYLINE = new RegExp(
  String.raw`^\W{0,3}((last|first|originally|date) )?(by|${PUBLISHED}|${MODIFIED})\b`,
  'i',
);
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

export function readWording({ line, before, after, above }: Context): Wording {
  // A label may have a line to itself, as in a description list.
  const hasLabelAbove = before.length < 12 && above.length < 25 && !/\d/.test(above);
  const label =
    lastLabel(before) ?? (LABEL_AFTER.test(after) ? 'published' : null) ?? lastLabel(hasLabelAbove ? above : '');
  if (OPENS_AS_BYLINE.test(line) && (label || !/\.\s*$/.test(line))) return { label, inProse: false };
  if (label && ABOUT_ITSELF.test(line)) return { label, inProse: false };
  // A byline is made of names, numbers and a few set words.
  const words = `${before.slice(-REACH)} ${after.slice(0, REACH)}`
    .split(/[^\p{L}]+/u)
    .slice(before.length > REACH ? 1 : 0);
  const plain = words.filter((word) => /^[a-z]{2}/.test(word) && !BYLINE_WORD.test(word));
  return { label, inProse: plain.length >= (/[.!?]["”]?\s*$/.test(line) ? 1 : 3) };
}

function lastLabel(text: string): Label | null {
  const last = [...text.slice(-REACH).matchAll(LABEL)].at(-1);
  if (!last) return null;
  return last.groups?.other ? 'other' : last.groups?.modified ? 'modified' : 'published';
}
