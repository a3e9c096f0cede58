import type { Day } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';

/** What the table knows of one release. */
export interface Support {
  /** The last day of ordinary support, security fixes included. `ended`: over, on a day that isn't recorded. */
  ends: Day | 'ended' | 'unknown';
  /** For `ended`: the day of the table, by which it had. */
  endedBy?: Day;
  /** Set if paid or special support outlasts that: its last day, or `unknown`. */
  extended?: Day | 'unknown';
}

export interface Release extends Support {
  /** As its makers write it, and no finer than the table: "Python 3.6" for "python3.6.8". */
  name: string;
}

/**
 * `use`: the reader is told to use it. `minimum`: it or anything later will do. `mention`: anything else, such as
 * history, a condition, a warning or a move away from it.
 */
export type Usage = 'use' | 'minimum' | 'mention';

export interface NamedRelease extends Release, Span {
  usage: Usage;
}

/** A product in models/releases.json. A release is `ends`, or `ends` and `extended` with a space between. */
export interface ProductRecord {
  releases: Record<string, string>;
  /** Lower-case code names, and their versions. */
  codenames?: Record<string, string>;
}
