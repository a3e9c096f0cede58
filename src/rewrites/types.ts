import type { Span } from '../text/span.ts';

/** An edit that is safe to apply unread. */
export interface Rewrite extends Span {
  replacement: string;
}

/** An edit that needs a person. */
export interface Suggestion extends Span {
  /** What the words could become, likeliest first. There may be none. */
  options: string[];
  why: string;
}

/** Each list is in order, and no edit overlaps another in either. */
export interface Edits {
  rewrites: Rewrite[];
  suggestions: Suggestion[];
}
