import type { Cue } from '../expiry/types.ts';
import type { Timing } from '../time/index.ts';

/** All that can be known of a sentence from its text alone. Plain data, so it can be cached and sent as JSON. */
export interface Analysis {
  /** Seven lifetime logits, then four orientation logits. */
  logits: number[];
  timing: Timing;
  cues: Cue[];
}

export interface Analyser {
  analyse(text: string): Promise<Analysis>;
}
