import type { DateStyle, Day, PartialDate } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';

/** A time expression with its TIMEX3 type and value. */
export interface TimeExpression extends Span {
  text: string;
  type: 'DATE' | 'TIME' | 'DURATION' | 'SET';
  value: string;
}

/** The stated end of a plan, forecast or current state. */
export interface Deadline extends Span {
  /** The last day on which the sentence can still hold. */
  endsOn: Day;
  /** For a reader: "Friday 8 March 2019", "autumn 2019", "2021". */
  label: string;
  /** The wording alone makes it an end ("is due in 2021"). Otherwise it is one because it lay ahead of the writing. */
  isFirm: boolean;
  /** Something begins then, and may hold long after: "from 2026". Only an awaited date can be a start. */
  isStart: boolean;
}

export interface TimeContext {
  /** The date that relative expressions count from; null if it is unknown or only a bound. */
  anchor: PartialDate | null;
  dateStyle: DateStyle;
}

export interface ResolvedTimes {
  times: TimeExpression[];
  /** The date that the sentence gives itself, as in "As of 2009". */
  asOf: PartialDate | null;
  deadline: Deadline | null;
  /** The latest date that it looks ahead to, whether an end, a start or neither. */
  awaited: Deadline | null;
}
