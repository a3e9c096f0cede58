import type { DateStyle, Day, PartialDate } from '../calendar/index.ts';
import type { Claim } from '../claims/types.ts';
import type { Lifetime, Orientation } from '../lifetime/classes.ts';
import type { Prediction } from '../lifetime/outputs.ts';
import type { Cue } from '../lifetime/tempowordnet.ts';
import type { DateSource, Page, PageDates, WikiTag, Written } from '../page/types.ts';
import type { NamedRelease } from '../releases/types.ts';
import type { Rewrite, Suggestion } from '../rewrites/types.ts';
import type { Span } from '../text/span.ts';
import type { Timing } from '../time/index.ts';
import type { TimeExpression } from '../time/types.ts';

export const SENSITIVITIES = ['cautious', 'balanced', 'eager'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export type Verdict = 'expired' | 'expiring' | 'current' | 'lasting' | 'undated';

export interface CheckSettings {
  /** The day to check for. */
  today: Day;
  sensitivity?: Sensitivity;
  /** Replaces the page's own date. */
  published?: PartialDate;
  /** Replaces the style that the text's own dates and spelling suggest. */
  dateStyle?: DateStyle;
  /** When sentences entered a wiki's history, by sentence text. */
  history?: ReadonlyMap<string, Written>;
  /** The tags in a wiki's wikitext, by sentence text. */
  wikiTags?: ReadonlyMap<string, WikiTag[]>;
}

/** All that can be known of a sentence from its text alone. Plain data, so it can be cached and sent as JSON. */
export interface Analysis extends Prediction {
  timing: Timing;
  releases: NamedRelease[];
  cues: Cue[];
}

export interface SentenceReport {
  text: string;
  lifetime: Lifetime;
  orientation: Orientation;
  writtenOn: PartialDate | null;
  writtenBasis: Written['basis'] | null;
  writtenSource: DateSource | null;
  expiresOn: Day | null;
  /** The sentence or the table of releases gives its end. Otherwise `expiresOn` is the model's estimate. */
  hasDeadline: boolean;
  verdict: Verdict;
  /** The chance that the sentence is out of date on the day checked; if undated, an estimate to rank by. */
  confidence: number;
  /** Expired with near certainty: it earns the strong mark. */
  strong: boolean;
  reason: string;
  /** Most important first. They never overlap. */
  claims: Claim[];
  /** How much the sentence deserves a check, from 0 to 1. It needs no date. */
  priority: number;
  /** Its maintenance templates on a wiki, if it has any. */
  tags?: WikiTag[];
  times: TimeExpression[];
  /** They never overlap, and all of a sentence's rewrites can be applied together. */
  rewrites: Rewrite[];
  suggestions: Suggestion[];
  /** Where the page shows a footnote mark or the like, which a link to the sentence must avoid. */
  gaps?: Span[];
  cues: Cue[];
}

export interface Report extends Pick<Page, 'status' | 'url' | 'title' | 'kind' | 'unread'> {
  today: Day;
  published: PartialDate | null;
  modified: PartialDate | null;
  /** Where the dates came from, after the user's own date is applied. */
  dates: PageDates;
  /** One for each of the page's sentences, in order. */
  sentences: SentenceReport[];
}
