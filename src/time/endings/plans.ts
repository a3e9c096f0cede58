// The ends of plans and forecasts: "is due in 2021", "will open on Friday", "said it would", "could close next year".
import { hasOwnYear, type Mention, pointsFromNow, type Surroundings } from '../mention.ts';
import { type Clause, hasInfinitive } from '../tense.ts';
import { findVerbs } from '../verbs.ts';
import { anyOf, contains, DETERMINER, endsWith, startsWith } from '../words.ts';
import {
  type EndStrength,
  followsDeadlineWord,
  followsPoint,
  followsPreposition,
  hasOtherEvent,
  isAhead,
  isYearly,
  type MentionSetting,
} from './place.ts';

const EVENT = anyOf(`season elections? midterms primary referendum vote (?:para|o)lympics games cup championships?
  tournament festival conference summit awards contest edition`);

const followsTarget = followsPreposition('for to');
const followsNewDate = followsPreposition('to until');
const followsDeterminer = endsWith(DETERMINER);
const precedesEvent = startsWith(`(?:[^ ,]+ ){0,5}${EVENT}`);
/** In "will rise from 2 million in 2006" the date is the starting point's. */
const followsBaseline = endsWith('from (?:(?!to )[^ ]+ ){1,4}in');
const followsTakingPart = endsWith(
  '(?:host|stage|contest|(?:compete|play|run|stand|participate|part|used) (?:in|at|for)|venue for) the',
);
const hasObject = contains('the|an?|of');
const looksBack = contains(
  anyOf(`(?:look|focus|cover|examin|investigat|review|plead|charg|sentenc|commemorat|mark|celebrat|recall|depict|tell|explor)(?:e|ed)?
    tried trial_for`),
);
/** These can as well be said of the past: "is likely to be a result of the flood in 2005". */
const isGuess = contains('likely|unlikely|supposed|meant|intended|estimated|wants?|should');

/** "A match scheduled for 2015" has no tense of its own, and is history if the sentence around it is. */
function isPlanInHistory({ verb, before, after, fronted }: MentionSetting): boolean {
  if (!/^(?:\w+ed|set|due|forecast|plans|planning)\b/.test(verb)) return false;
  const lead = before.slice(0, before.lastIndexOf(verb));
  const isAppended = /(?:\bwith\b[^,]*|, )$/.test(lead);
  const [previous, next] = [findVerbs(lead).at(-1), findVerbs(after)[0]];
  const isOvertaken = next?.tense === 'past' || next?.tense === 'perfect';
  return fronted || isOvertaken || (previous?.tense === 'past' && !isAppended) || lead.endsWith(' as ');
}

/** How many words may stand between the verb and a date that is plainly its own. */
function reach({ tense, verb, fronted, isLimit, before }: MentionSetting): number {
  if (isGuess(verb)) return fronted ? 0 : 3;
  return tense === 'plan' || fronted || isLimit || followsDeadlineWord(before) ? 14 : 8;
}

function isPlainlyFuture(place: MentionSetting): boolean {
  const { tense, verb, gap, distance } = place;
  const isFirm = tense === 'future' || tense === 'plan' || verb.startsWith('should');
  return isFirm && distance <= reach(place) && !hasOtherEvent(gap) && !looksBack(verb + gap) && !isPlanInHistory(place);
}

function namesOneDay({ reference }: Mention): boolean {
  return reference.kind === 'named' && reference.day !== undefined;
}

/** A past verb that arranges something: "agreed to hold talks next week", "moved the vote to June 2". */
export function isArrangedFor(mention: Mention, { gap, fronted }: Clause, { before, after }: Surroundings): boolean {
  if (fronted || hasOtherEvent(gap) || after.startsWith("'s") || followsDeterminer(before)) return false;
  return isAhead(mention)
    ? hasInfinitive(gap) && !mention.starts && pointsFromNow(mention.reference)
    : mention.direction === 'forward' && followsNewDate(before);
}

export function endOfPlan(mention: Mention, place: MentionSetting): EndStrength {
  const { tense, fronted, before, after, isLimit, distance } = place;
  const isTarget = tense === 'plan' && followsTarget(before) && distance <= 4;
  const isTimed =
    isLimit ||
    followsPoint(before) ||
    isTarget ||
    (distance === 0 && !fronted) ||
    (namesOneDay(mention) && distance <= 2);
  const namesEvent = precedesEvent(after);
  const isAttribute = !isTimed || followsDeterminer(before) || after.startsWith("'s");
  if ((hasOwnYear(mention.reference) || isYearly(mention)) && isAttribute && !namesEvent) return undefined;
  if (followsBaseline(before)) return undefined;
  const isFirmEnough = distance <= 6 && (isTimed || pointsFromNow(mention.reference));
  if (tense === 'possible' && after.startsWith("'s")) return undefined;
  if (tense === 'possible' && !isFirmEnough && !isAhead(mention)) return undefined;
  // "The 2018 season will be the club's tenth."
  const isSubject = namesEvent && /^(?:the )?$/.test(before) && /\bwill (?:be|take|run|start|begin)\b/.test(after);
  if (!(isTimed || isSubject || (namesEvent && followsTakingPart(before))) || !isPlainlyFuture(place))
    return 'if-ahead';
  // In "will visit the site of the flood in 2016" the date may be the object's.
  return hasObject(place.gap) && !isLimit && !followsDeadlineWord(before) ? 'likely' : 'plain';
}
