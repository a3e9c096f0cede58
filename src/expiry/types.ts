import type { Lifetime, Orientation } from '../lifetime/classes.ts';
import type { DateSource, Page, PageDates, Written } from '../page/types.ts';
import type { Day, PartialDate } from '../time/calendar.ts';
import type { Span, TimeExpression } from '../time/types.ts';

export const SENSITIVITIES = ['cautious', 'balanced', 'eager'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export type Verdict = 'expired' | 'expiring' | 'current' | 'lasting' | 'undated';

export interface CheckSettings {
  /** The day to check for. */
  today: Day;
  sensitivity?: Sensitivity;
  /** Replaces the page's own date. */
  published?: PartialDate;
  /** When sentences entered a wiki's history, by sentence text. */
  history?: ReadonlyMap<string, Written>;
}

export interface Rewrite extends Span {
  replacement: string;
}

/** A word that ties its sentence to a time, by TempoWordNet. */
export interface Cue extends Span {
  orientation: Exclude<Orientation, 'atemporal'>;
}

export interface SentenceReport {
  text: string;
  lifetime: Lifetime;
  orientation: Orientation;
  writtenOn: PartialDate | null;
  writtenBasis: Written['basis'] | null;
  writtenSource: DateSource | null;
  expiresOn: Day | null;
  /** The sentence states its own end. Otherwise `expiresOn` is the model's estimate. */
  hasDeadline: boolean;
  verdict: Verdict;
  /** The chance that the sentence is out of date on the day checked; if undated, an estimate to rank by. */
  confidence: number;
  /** Expired by a passed deadline or with near certainty: it earns the strong mark. */
  strong: boolean;
  reason: string;
  times: TimeExpression[];
  /** They never overlap, and all of a sentence's rewrites can be applied together. */
  rewrites: Rewrite[];
  cues: Cue[];
}

export interface Report extends Pick<Page, 'status' | 'url' | 'title' | 'kind'> {
  today: Day;
  published: PartialDate | null;
  modified: PartialDate | null;
  /** Where the dates came from, after the user's own date is applied. */
  dates: PageDates;
  /** One for each of the page's sentences, in order. */
  sentences: SentenceReport[];
}
