// What a search of the history reports, as plain data.
import type { Day } from '../calendar/index.ts';
import type { Obstacle } from './matching/tracked.ts';

export interface Edit {
  day: Day;
  /** Its diff, or the revision itself if that is the first or gives only a bound. */
  url: string;
}

/** The oldest edit known to hold a sentence. */
export type SentenceOrigin = Edit &
  (
    | /** `changed`: the edit gave it its present number or name. `created`: it is in the first revision. */
    { kind: 'added' | 'changed' | 'created' }
    /** Only a bound: the edit changed its words, which may or may not have changed its meaning. */
    | { kind: 'reworded'; similarSince: Edit }
    /** Only a bound: the revisions before this one are hidden, back to one of `absentOn` or to the start. */
    | { kind: 'hidden'; absentOn: Day | null }
    /** Only a bound: the search was stopped, and can go on. */
    | { kind: 'unfinished' }
  );

export type Answer = SentenceOrigin | { kind: Obstacle };

export interface Progress {
  requests: number;
  /** In sentences. */
  done: number;
  total: number;
  /** The seconds left of the pause that the wiki has asked for, or 0. */
  waiting: number;
}

export type SearchEnding = { reason: 'finished' | 'cancelled' | 'budget' } | { reason: 'failed'; message: string };

/** The most requests that one search makes, retries included. */
export const REQUEST_BUDGET = 100;
