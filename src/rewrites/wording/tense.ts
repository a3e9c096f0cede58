// A relative date can stand in tenses that a calendar date can't: "has resigned today", "is ill today".
import { lastDay, type PartialDate } from '../../calendar/index.ts';
import { holds, type Span } from '../../text/span.ts';
import type { Period } from '../../time/periods.ts';
import { findVerbs } from '../../time/verbs.ts';
import { anyOf, contains, countWords, endsWith } from '../../time/words.ts';
import { isShort, type Spot } from '../spot.ts';

/** The past tense of each common participle that differs from it. */
const PAST_OF: Record<string, string> = Object.fromEntries(
  `taken:took given:gave seen:saw done:did gone:went shown:showed written:wrote begun:began broken:broke fallen:fell
  risen:rose spoken:spoke chosen:chose withdrawn:withdrew flown:flew grown:grew drawn:drew become:became come:came run:ran`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);
const SAME_IN_PAST = anyOf(
  '[a-z]+[a-df-z]ed agreed freed said told made won lost met left held led found sold bought sent paid',
);
const PARTICIPLE = `(?<participle>${SAME_IN_PAST}|${Object.keys(PAST_OF).join('|')})`;
const PERFECT = `(?<auxiliary>has|have)(?<adverb> also| officially| finally)?`;
/** "Has been sold [today]", with up to a short object before the date. */
const VERB_THEN_DATE = new RegExp(
  `\\b${PERFECT}(?<passive> been)? ${PARTICIPLE}(?<object>(?: [^ ,;]+){0,6}?) (?<own>on )?$`,
);
/** "Has [today] announced". */
const AUXILIARY_BEFORE = /\b(?<auxiliary>has|have) $/;
const VERB_AFTER = new RegExp(`^(?<passive> been)? ${PARTICIPLE}\\b`);
/** "Has closed and [taken] stock". */
const SECOND_PARTICIPLE = new RegExp(`\\b(?:has|have) (?:been )?(?:[a-z]+ ){1,3}and ${PARTICIPLE}(?: [a-z]+){0,3} $`);
const sharesAuxiliary = contains('and|or|but|since|already|yet|so far|for|now');
const followsStart = endsWith('since|until|till|as of|from|by|before|than|for|of|to|through');
const followsAuxiliary = endsWith("has|have|had|is|are|was|were|will|would|[a-z]+'(?:ve|ll|re)");

function pastTense(
  { auxiliary, adverb = '', passive, participle = '' }: Record<string, string | undefined>,
  subject: string,
): string {
  const be = auxiliary === 'has' || /\bi $/.test(subject) ? 'was' : 'were';
  return passive ? `${be}${adverb} ${participle}` : `${adverb} ${PAST_OF[participle] ?? participle}`.trim();
}

/** An edit that is wider than the date: `words` gives its text, from the date's own. */
export interface Repair extends Span {
  words(date: string): string;
}

/** Puts a present perfect into the simple past, where the verb is plain to see and no other shares its "has". */
function repairPerfect({ text, before, after, start, end }: Spot): Repair | null {
  if (sharesAuxiliary(after.replace(/ that .*/, ''))) return null;
  const led = VERB_THEN_DATE.exec(before);
  // In "she noted the problems we have faced in a talk last month", the date is the noting's.
  if (led && findVerbs(before.slice(0, led.index)).at(-1)?.tense === 'past' && / (?:in|at|during) /.test(led[0]))
    return null;
  if (led?.groups && !sharesAuxiliary(led[0]) && !/ to /.test(led[0])) {
    const kept = text.slice(start - (led.groups.object ?? '').length - (led.groups.own ?? '').length - 1, start);
    const verb = pastTense(led.groups, before.slice(0, led.index));
    return { start: start - led[0].length, end, words: (date) => verb + kept + date };
  }
  const [auxiliary, rest] = [AUXILIARY_BEFORE.exec(before), VERB_AFTER.exec(after)];
  if (!auxiliary || !rest) return null;
  const verb = pastTense({ ...auxiliary.groups, ...rest.groups }, before.slice(0, auxiliary.index));
  const words = (date: string): string => (rest.groups?.passive ? `${verb} ${date}` : `${date} ${verb}`);
  return { start: start - auxiliary[0].length, end: end + rest[0].length, words };
}

/** Whether the clause can take the calendar date as it is, with a repair, or not for certain. */
export function fitTense(spot: Spot, period: Period, anchor: PartialDate, room: Span): 'fits' | 'unsure' | Repair {
  const { mention, before, after, clause } = spot;
  if (followsStart(before) || after.startsWith("'s")) return 'fits';
  const isAhead = period.first > lastDay(anchor);
  const isPerfect = mention.tense === 'perfect' || AUXILIARY_BEFORE.test(before) || SECOND_PARTICIPLE.test(before);
  if (isPerfect && !isAhead && (isShort(period) || period.last < anchor)) {
    const isOwnDate = isShort(period) || clause.fronted || countWords(clause.gap) <= 3;
    if (!isOwnDate) return 'fits';
    const repair = repairPerfect(spot);
    return repair && holds(room, repair) ? repair : 'unsure';
  }
  if (followsAuxiliary(before) && /^ [a-z]/.test(after)) return 'unsure';
  // "Today we'll look at roofs" is said of the article itself.
  if (spot.words === 'today' && /^,? (?:i|we)(?:'ll| will)\b/.test(after)) return 'unsure';
  const isPresent = mention.tense === 'present' || mention.tense === 'timetable' || mention.tense === 'unknown';
  return isPresent && isShort(period) && !isAhead && period.last >= anchor ? 'unsure' : 'fits';
}
