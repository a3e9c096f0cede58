// The ends of things told in the present tense: "is shut until Friday", "reopens next month", "is on Friday".
import { hasOwnYear, type Mention, pointsFromNow } from '../mention.ts';
import { ONE_OFF, PAST_FORM } from '../verb-words.ts';
import { contains } from '../words.ts';
import {
  type EndStrength,
  followsDeadlineWord,
  followsPoint,
  followsPreposition,
  hasOtherEvent,
  hasStart,
  isTemporary,
  isYearly,
  type MentionSetting,
} from './place.ts';

const followsUntil = followsPreposition('until');
const isOneOff = contains(ONE_OFF);
/** Verbs that a plot or a history in the present tense seldom uses. */
const isAnnounced = contains(
  'expires?|runs out|matures|(?:re)?opens|premieres|takes? effect|into (?:effect|force)|on sale|is coming',
);
const hasTenure = contains('contract|term|lease|licen[cs]e|mandate|deal|agreement|support(?:ed)?|rights?');
const hasAppointment = contains('deadline|next|hearing|trial|vote|election|referendum|work|construction|filming');
const hasNext = contains('the next');
const hasGoal = contains('goal|target|aim|deadline');
const isPassive = contains(PAST_FORM);
const isArrangement = contains(
  '(?:(?:re)?open|launch|start|beginn|end|clos|com|leav|arriv|return|retir|mov|host|hold|meet|runn|stand|visit|happen|tak|plann|releas|speak|play)ing',
);
const hasRound = contains('seasons?|year');

/** "Prices are high this year" and "firms are struggling in 2025" say when now is. Nothing ends with the period. */
export function onlySetsScene({ reference }: Mention, { tense, verb, gap, before, after }: MentionSetting): boolean {
  const isDay = reference.kind === 'shift' ? reference.unit === 'day' : reference.kind === 'weekday';
  const isUnderWay = pointsFromNow(reference) || reference.kind === 'years';
  if (!isUnderWay || isTemporary(verb + gap) || hasAppointment(before) || followsDeadlineWord(before)) return false;
  if (after.startsWith("'s")) return true;
  if (tense === 'present') return !isPassive(verb);
  return verb.endsWith('ing') && !isDay && !isArrangement(verb);
}

export function endOfState(mention: Mention, { tense, verb, gap, before, distance }: MentionSetting): EndStrength {
  const isPassing = isTemporary(verb + gap) || hasTenure(before);
  if (tense === 'perfect' && !isTemporary(verb)) return undefined;
  if (tense === 'unknown' && !followsUntil(before)) return undefined;
  if (isYearly(mention) && (hasStart(gap) || !(isPassing || verb.endsWith('ing')))) return undefined;
  if (hasStart(gap) && hasRound(before) && !hasOwnYear(mention.reference)) return undefined;
  const isStanding = /^(?:is|are|remains?|runs|lasts)$/.test(verb) && distance <= 4 && followsUntil(before);
  const isClose = verb !== '' && distance <= 8 && !hasOtherEvent(gap) && !hasStart(gap);
  return isClose && (isPassing || isStanding) ? 'plain' : 'if-ahead';
}

export function endOfTimetable(mention: Mention, { verb, gap, before, distance }: MentionSetting): EndStrength {
  const happensOnce = isOneOff(verb) || verb.endsWith('ing') || hasAppointment(before);
  if (isYearly(mention) && !(happensOnce && followsPoint(before))) return undefined;
  if (hasOwnYear(mention.reference) && !followsPoint(before) && distance > 0) return undefined;
  if (distance <= 1 && (hasNext(before) || isAnnounced(verb) || (verb === 'ends' && hasTenure(before)))) return 'plain';
  return distance <= 8 && !hasOtherEvent(gap) ? 'if-ahead' : undefined;
}

export function endOfPresent(
  { reference, direction }: Mention,
  { verb, gap, distance, before, after }: MentionSetting,
): EndStrength {
  if (!/^(?:is|are|am|s|re|m|remains?)\b/.test(verb) || hasOtherEvent(gap) || after.startsWith("'s")) return undefined;
  if (pointsFromNow(reference)) return distance <= 6 ? 'if-ahead' : undefined;
  if (distance <= 1 && hasAppointment(before)) return 'if-ahead';
  if (hasOwnYear(reference) && hasGoal(before) && followsDeadlineWord(before)) return 'if-ahead';
  // "Is closed for the rest of the week". Said of the year, it is often a yearly round.
  if (reference.kind === 'shift' && reference.unit !== 'year' && gap === ' for ' && isTemporary(verb))
    return 'if-ahead';
  const isOneDay = reference.kind === 'weekday' || (reference.kind === 'named' && reference.day && reference.year);
  return isOneDay && direction === 'forward' ? 'if-ahead' : undefined;
}
