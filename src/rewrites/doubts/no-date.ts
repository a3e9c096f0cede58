// Time words that are plainly no date, so that even a question about them would be noise.
import { FULL_WEEKDAY } from '../../calendar/names.ts';
import { hasSentenceCase } from '../../time/names.ts';
import { anyOf, contains } from '../../time/words.ts';
import type { Spot } from '../spot.ts';

const ROW_OF_WEEKDAYS = new RegExp(`(?:${FULL_WEEKDAY} ){2}${FULL_WEEKDAY}`);
const CALL = anyOf(`try get start contact call join sign_up subscribe download book order buy register apply donate
  shop compare explore discover upgrade request schedule visit reach_out check tune come see_you`);
const CALLS_READER = new RegExp(
  `(?:^|[,:;!—-] ?|\\b(?:please|so|then|and|sure to|forget to) )${CALL}\\b(?: [^ ,;]+){0,8} $`,
);
const isAeons = contains('(?:hundreds|thousands?|millions?|billions?) (?:of )?years|\\d,000 years|centuries|millennia');

/** "Check back next week" is said to the reader, and has no use once it has a date. */
export function callsReader({ before, mention: { tense } }: Spot): boolean {
  return tense !== 'past' && CALLS_READER.test(before);
}

/** "Tomorrow Never Dies", "Saturday Night Fever" and "This Week in Tech". */
function isInTitle({ text, start, end, mention: { core, reference, tense } }: Spot): boolean {
  const words = text.slice(core.start, end);
  const hasCapitalPart = /^\S+ (?:Morning|Afternoon|Evening|Night)$/.test(words);
  if (reference.kind !== 'shift') return hasCapitalPart;
  const isCapitalised =
    /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(words) ||
    (/^\p{Lu}\p{Ll}/u.test(words) && /\p{L} $/u.test(text.slice(0, start)));
  const opensTitle = start === 0 && /^ (?!I\b)[A-Z][a-z]+ [A-Z]/.test(text.slice(end));
  const contradicts = reference.count > 0 === (tense === 'past');
  return hasCapitalPart || (isCapitalised && hasSentenceCase(text)) || (opensTitle && contradicts);
}

/** "Too soon" is a degree, and "she soon left" counts from the story. */
function isSoonAfter({ before, after, mention }: Spot): boolean {
  return (
    mention.tense === 'past' || /\b(?:too|how|as|so) $/.test(before) || /^(?:-| as| after| thereafter)\b/.test(after)
  );
}

/** "Posted 1 day ago" is a page's own clock, and "they expire in a year" is a length of time. */
function isIdleCount({ words, mention: { reference, tense } }: Spot): boolean {
  if (reference.kind !== 'shift' || !reference.counted) return false;
  return reference.count > 0
    ? tense === 'present' || tense === 'unknown'
    : tense === 'unknown' && /^\d+ days? /.test(words);
}

export function isNoDate(spot: Spot, isHeading: boolean): boolean {
  const { words, modifier, before, after, mention } = spot;
  if (words === 'soon') return isSoonAfter(spot);
  if (words === 'recently') return /\b(?:an?|the|most|least) $/.test(before);
  if (words === 'may' && /^ (?:not|or may)\b/.test(after)) return true;
  if (isIdleCount(spot) || (/ of the (?:week|month|year)$/.test(modifier + words) && mention.tense === 'present'))
    return true;
  if (words.endsWith(' ago') && isAeons(before.slice(-20) + words)) return true;
  if (words === 'tomorrow' && /\b(?:no|a|better|brighter|[a-z]+s of) $/.test(before)) return true;
  if (/^(?:today|(?:right )?now)$/.test(words) && callsReader(spot)) return true;
  if (mention.reference.kind === 'weekday' && ROW_OF_WEEKDAYS.test(before.slice(-20) + words + after.slice(0, 20)))
    return true;
  return !isHeading && isInTitle(spot);
}
