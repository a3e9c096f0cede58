// Expressions whose meaning only their clause can settle.

import { FULL_WEEKDAY } from '../calendar/names.ts';
import { isBare, type Reference, type Surroundings, type Unit } from './mention.ts';
import { fixed } from './rules/rule.ts';
import { type Clause, isBackward } from './tense.ts';
import { anyOf, contains, endsWith, readNumber, SPEECH, startsWith } from './words.ts';

/** An expression's own words, with its clause and the text around it. */
export interface WordsInContext extends Clause, Surroundings {
  words: string;
}

const hasHabit = contains(
  anyOf(`every each_(?:year|week|month) usually typically normally generally often always traditionally annually yearly
    weekly sometimes`),
);
const isCustom = contains('(?:is|are) (?:held|observed|celebrated|collected|broadcast)');
const followsIndefinite = endsWith('(?:on|for) an?');
const followsStoryWord = endsWith(`(?<!${SPEECH} )that|the (?:following|previous|same)`);
const precedesStoryYear = startsWith('of (?:that|the (?:same|following|next|previous)) year|\\d{1,4} (?:bce?|ad)');
const hasWeekRange = contains(`${FULL_WEEKDAY} ?(?:-|to|through|thru) ?${FULL_WEEKDAY}`);

const hasEra = contains('still|continues?|even|known|remains?|modern|most|many|than|unlike');
/** What "continues today" from yesterday, where a custom continues from long ago. */
const hasProceedings = contains(
  anyOf(
    'trial hearing inquest inquiry talks strike search voting count(?:ing)? play tournament conference summit festival',
  ),
);
const hasSpeaker = contains('i|we');
const precedesEvent = startsWith(
  anyOf(`announcement release meeting vote decision ruling hearing game match report event session statement post news
    update episode`),
);
const followsAmount = endsWith('[\\d%]+|[mb]illion|percent');
const followsLastingState = endsWith(
  anyOf(`knows? known use[sd]? lives? do exists? stands? survives? even still(?:_[a-z]+){0,4}
    (?:what|where|who|that|as|than|person)_(?:[a-z]+_){0,3}(?:is|are|am)`),
);
const isTrueAnyTime = contains('you|your|if|first|most|[a-z]{3,}est');
const precedesOwnStart = startsWith('of|after|from|or');

/** Whether a bare month or weekday is a habit, or belongs to a story's year and not the page's. */
export function isUnanchored(reference: Reference, { tense, verb, words, before, after }: WordsInContext): boolean {
  if (!isBare(reference)) return false;
  if (reference.kind === 'named' && (followsStoryWord(before) || precedesStoryYear(after))) return true;
  if (reference.kind === 'weekday' && followsIndefinite(before) && !/^ [a-z]/.test(after)) return true;
  if (tense !== 'present' && tense !== 'timetable' && tense !== 'unknown') return false;
  return isCustom(verb) || hasHabit(before + after) || hasWeekRange(before.slice(-20) + words + after.slice(0, 20));
}

/** "Today" as in "today, the town is a resort". */
function meansNowadays({ tense, fronted, verb, gap, before, after }: WordsInContext): boolean {
  if (after.startsWith("'s")) return !isBackward(tense) && !precedesEvent(after.slice(2));
  if (followsLastingState(before)) return true;
  if (tense === 'past') return /^(?:seen|called|considered)$/.test(verb) || /\bin \d{4} to\b/.test(gap);
  if (verb === 'continues') return !hasProceedings(before);
  if (tense !== 'present' && tense !== 'perfect') return false;
  const setsScene = fronted && gap.trim() !== '' && !hasSpeaker(gap);
  return setsScene || hasEra(before + verb) || (tense === 'present' && followsAmount(before));
}

/** "Will open in two weeks" names a date; "you will get it in two weeks" is true at any time. */
function dateAfterDuration({ tense, words, before, after }: WordsInContext): Reference | undefined {
  const [, count, unit] = /^(\d\d?|[a-z]+) (day|week|month|year)s?$/.exec(words) ?? [];
  const looksAhead = (tense === 'future' || tense === 'plan' || tense === 'timetable') && before.endsWith(' in ');
  if (!count || !looksAhead || precedesOwnStart(after) || isTrueAnyTime(before)) return undefined;
  return { kind: 'shift', unit: unit as Unit, count: readNumber(count), from: 'now', counted: true };
}

export function settleSense(reference: Reference, usage: WordsInContext): Reference {
  if (usage.words === 'today' && meansNowadays(usage)) return fixed('DATE', 'PRESENT_REF');
  const isCounted = reference.kind === 'fixed' && /^P\d/.test(reference.value);
  return (isCounted && dateAfterDuration(usage)) || reference;
}
