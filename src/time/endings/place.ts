// A date's place in its clause, and the questions that every kind of ending asks about it.
import { FULL_WEEKDAY } from '../../calendar/names.ts';
import { isBare, type Mention, type Surroundings } from '../mention.ts';
import type { Clause } from '../tense.ts';
import { anyOf, contains, endsWith } from '../words.ts';

export type EndStrength = Mention['ends'];

export interface MentionSetting extends Clause, Surroundings {
  /** After "until", or at the close of a range. */
  isLimit: boolean;
  /** Words between the verb and the date. */
  distance: number;
}

/** "The last week of", "the first Monday in": a stretch that ends no later than the date that follows. */
const PART_OF = `(?:first|second|third|fourth|last|final) (?:(?:two |three |few )?(?:day|week|weekend|month)s?|half|${FULL_WEEKDAY}) (?:of|in)`;
export const followsPart = endsWith(`${PART_OF}(?: the)?`);

/** Tests for one of the prepositions, with any hedge after it: "until at least the end of". */
export function followsPreposition(prepositions: string): (before: string) => boolean {
  return endsWith(
    `${anyOf(prepositions)}(?: (?:${anyOf('at_least about around approximately the to mid-year (?:end|start|beginning|middle)_of')}|${PART_OF})){0,3}`,
  );
}

export const followsPoint = followsPreposition(
  'in on at by before during around within between over come no_later_than as_(?:early|soon)_as',
);
export const followsDeadlineWord = endsWith('by|before');
export const hasStart = contains('from');
/** Between a verb and a date, these suggest that the date belongs to something else. */
export const hasOtherEvent = contains(
  anyOf('after since following because despite when who which that where whose than for_(?:his|her|their) remembered'),
);
export const isTemporary = contains(
  anyOf(`postponed delayed extended suspended closed shut banned barred adjourned cancell?ed paused (?:re)?imposed renewed
    valid open available effect force loan sidelined out funded`),
);

/** The words themselves look ahead: "tomorrow", "next June", "the next three years". */
export function isAhead({ reference }: Mention): boolean {
  if (reference.kind === 'fixed') return reference.ahead !== undefined;
  if (reference.kind === 'shift') return reference.count > 0;
  if (reference.kind === 'years') return false;
  return reference.pointer === 'next' || (reference.kind === 'named' && reference.yearShift === 1);
}

/** A month or season alone, which in the present tense is usually a yearly round. */
export function isYearly({ reference }: Mention): boolean {
  return reference.kind === 'named' && !reference.day && isBare(reference);
}
