// Whether a date ends the plan, forecast or state in its clause. A deadline earns a strong mark, so doubt means none.
import { hasOwnYear, isRunOfDays, type Mention, pointsFromNow, type Surroundings } from '../mention.ts';
import type { Clause } from '../tense.ts';
import { anyOf, contains, countWords, endsWith, startsWith } from '../words.ts';
import { isNamedDeadline } from './named.ts';
import {
  type EndStrength,
  followsDeadlineWord,
  followsPart,
  followsPreposition,
  isAhead,
  isTemporary,
  type MentionSetting,
} from './place.ts';
import { endOfPlan, isArrangedFor } from './plans.ts';
import { endOfPresent, endOfState, endOfTimetable, onlySetsScene } from './states.ts';

const followsLimit = followsPreposition('until till til through thru');
/** The date is compared with, or says which thing is meant: "more than in", "the flood of". */
const followsSource = endsWith(
  `${anyOf('since (?<!later_)than of with versus like unlike beyond past')}(?: (?:in|on|from))?(?: the)?`,
);
const precedesRunningTotal = startsWith('alone|so far|to date|and next');
const isImagined = contains(
  anyOf(`for_(?:example|instance) e\\.g\\. suppose imagine let's_say hypothetical(?:ly)? fictional protagonist
    time[_-]travel\\w* (?:is|are)_set_(?:in|on|during) in_the_(?:film|movie|novel|story|book|episode|play)
    (?:film|movie|book|episode|game|series|scene|chapter)_opens the_(?:story|plot|novel|narrative) prophec(?:y|ies)`),
);
const hasSubject = contains('i|you|he|she|we|they');
const hasReader = contains('your?');
const hasAuthor = contains('i|we|you');

/** Whether the words pin down a date to come. "The year" and "5 p.m." do so only as the end of something. */
function isPinned(mention: Mention, { before, isLimit }: MentionSetting): boolean {
  const { reference, clock, direction } = mention;
  if (reference.kind === 'fixed') return reference.ahead !== undefined;
  if (hasOwnYear(reference) || pointsFromNow(reference)) return true;
  if (reference.kind === 'named' && reference.part && hasReader(before)) return false;
  if (reference.kind !== 'shift') return direction === 'forward' || (isLimit && direction === 'nearest');
  const isEnd = mention.start < mention.core.start || isLimit || followsDeadlineWord(before) || isAhead(mention);
  return isEnd && reference.from !== 'story' && !clock;
}

/** "Today" is often "nowadays", or a writer's "today I'll explain". */
function isVagueToday({ reference, clock }: Mention, { tense, verb, gap, before, distance }: MentionSetting): boolean {
  if (reference.kind !== 'shift' || reference.unit !== 'day' || reference.count !== 0 || clock) return false;
  if (hasAuthor(before + gap) || distance > 8 || /\d $/.test(gap)) return true;
  const isEvent = tense === 'future' || tense === 'plan' || (tense === 'timetable' && !verb.endsWith('ing'));
  return !isEvent && !isTemporary(verb + gap);
}

function isExample({ before, after }: MentionSetting): boolean {
  return after.endsWith('?') || isImagined(before) || isImagined(after);
}

function makesClaim(mention: Mention, place: MentionSetting): boolean {
  const { gap, fronted } = place;
  if (isExample(place) || isVagueToday(mention, place)) return false;
  // Another subject means a clause whose verb went unrecognised.
  return fronted || !hasSubject(gap) || isAhead(mention);
}

export function readEnding(mention: Mention, clause: Clause, around: Surroundings, closesRange: boolean): EndStrength {
  const { reference, unanchored, asOf } = mention;
  const { tense } = clause;
  const { before, after } = around;
  if (unanchored || asOf || tense === 'shelved') return undefined;
  if (tense === 'past') return isArrangedFor(mention, clause, around) ? 'if-ahead' : undefined;
  const isRun = isRunOfDays(reference);
  const isLimit = closesRange || isRun || followsLimit(before);
  const place = { ...clause, ...around, isLimit, distance: countWords(clause.gap) };
  const isWithin = followsPart(before) || (isAhead(mention) && before.endsWith(' of '));
  if (mention.starts || (followsSource(before) && !isRun && !isWithin) || precedesRunningTotal(after)) return undefined;
  if (isNamedDeadline(mention, place)) return isExample(place) ? undefined : 'plain';
  if (!isPinned(mention, place) || !makesClaim(mention, place)) return undefined;
  if (tense === 'plan' || tense === 'future' || tense === 'reported' || tense === 'possible')
    return endOfPlan(mention, place);
  if (isLimit) return endOfState(mention, place);
  if (tense === 'perfect') return undefined;
  if (isAhead(mention)) return 'if-ahead';
  if (onlySetsScene(mention, place)) return undefined;
  return tense === 'timetable' ? endOfTimetable(mention, place) : endOfPresent(mention, place);
}
