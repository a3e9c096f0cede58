// What a sentence says about time before any date is known. All of it is plain data that survives JSON.

import type { Span } from '../text/span.ts';
import type { TimeExpression } from './types.ts';

export type Unit = 'day' | 'week' | 'month' | 'quarter' | 'year' | 'decade' | 'century';
export type Pointer = 'last' | 'this' | 'next';
/** A part of a year, by its TIMEX3 code. */
export type YearPart = 'Q1' | 'Q2' | 'Q3' | 'Q4' | 'H1' | 'H2' | 'SP' | 'SU' | 'FA' | 'WI';

/** Needs no resolving: a duration, a set, "now". */
export interface Fixed {
  kind: 'fixed';
  type: TimeExpression['type'];
  value: string;
  /** The length of a duration that runs on from now: "the next three years". */
  ahead?: { unit: Unit; count: number };
}

/** "2019", "2018–19", "the 1990s". */
export interface Years {
  kind: 'years';
  value: string;
  from: number;
  to: number;
}

/** A day, month or part of a year, whose year may have to be worked out. */
export interface Named {
  kind: 'named';
  year?: number;
  /** Years from now, as in "June last year". */
  yearShift?: number;
  month?: number;
  day?: number;
  /** The end of a range such as "22–23 June". */
  lastDay?: number;
  weekday?: number;
  part?: YearPart;
  pointer?: Pointer;
}

export interface Weekday {
  kind: 'weekday';
  weekday: number | 'weekend';
  pointer?: Pointer;
  /** Weeks from now, as in "Tuesday last week". */
  weekShift?: number;
}

export interface Shift {
  kind: 'shift';
  unit: Unit;
  count: number;
  /** "Last year" counts from now, "the year" probably does, and "a year later" counts from the story's last date. */
  from: 'now' | 'probably-now' | 'story';
  /** Given as a number of units: "three years ago". */
  counted?: boolean;
}

export type Reference = Fixed | Years | Named | Weekday | Shift;

export type Tense =
  | 'past'
  /** "has opened" */
  | 'perfect'
  /** A plan told as history: "was due to open", "would later open". */
  | 'shelved'
  | 'present'
  /** The present used of an arranged event: "opens", "is leaving". */
  | 'timetable'
  /** "is due to open" */
  | 'plan'
  /** "will open" */
  | 'future'
  /** "said it would open" */
  | 'reported'
  /** "could open" */
  | 'possible'
  | 'unknown';

export interface Mention extends Span {
  /** The span without modifiers and clock times: "next year" in "early next year". */
  core: Span;
  reference: Reference;
  /** The TIMEX3 time of day: "17:00", "MO". */
  clock?: string;
  tense: Tense;
  /** Where to look for a weekday or month that has no pointer. */
  direction: 'back' | 'forward' | 'nearest';
  /** Other words stand between the verb and the date, so a date just the other way is still likely. */
  loose?: boolean;
  /** The index of the mention that it counts from, in place of the page's date. */
  base?: number;
  /** The page's date doesn't place it: "usually in June", "Monday to Friday", "that August". */
  unanchored?: boolean;
  /**
   * It ends a plan or state: `plain` whatever the page's date, `likely` unless that date shows it had passed,
   * `if-ahead` only if that date shows it was still to come.
   */
  ends?: 'plain' | 'likely' | 'if-ahead';
  /** Something begins then: "from 2026", "in 2026 and beyond". */
  starts?: boolean;
  /** It dates the sentence. */
  asOf?: boolean;
}

export interface Timing {
  mentions: Mention[];
}

/** The text on each side of a span. Its length is bounded, which keeps the work linear. */
export interface Surroundings {
  before: string;
  after: string;
}

const REACH = 240;

export function surroundings(text: string, { start, end }: Span): Surroundings {
  return { before: text.slice(Math.max(0, start - REACH), start), after: text.slice(end, end + REACH) };
}

export function hasOwnYear(reference: Reference): boolean {
  return reference.kind === 'years' || (reference.kind === 'named' && reference.year !== undefined);
}

/** "22–23 June", "Friday 19 and Saturday 20 April". */
export function isRunOfDays(reference: Reference): boolean {
  return reference.kind === 'named' && reference.lastDay !== undefined;
}

/** A month, season or weekday with nothing to say which one is meant. */
export function isBare(reference: Reference): boolean {
  const isCyclic = reference.kind === 'named' || reference.kind === 'weekday';
  return isCyclic && !hasOwnYear(reference) && !pointsFromNow(reference);
}

/** Whether the words themselves point from the time of writing: "tomorrow", "last June", but not "June". */
export function pointsFromNow(reference: Reference): boolean {
  if (reference.kind === 'shift') return reference.from === 'now';
  if (reference.kind === 'named') return (reference.pointer ?? reference.yearShift) !== undefined;
  return reference.kind === 'weekday' && (reference.pointer ?? reference.weekShift) !== undefined;
}
