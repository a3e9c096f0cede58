import type { ResolvedTimes, TimeContext } from './types.ts';

/** What a sentence says about time, before any date is known. */
export interface Timing {
  mentions: unknown[];
}

export function findTimes(_text: string): Timing {
  return { mentions: [] };
}

export function resolveTimes(_text: string, _timing: Timing, _context: TimeContext): ResolvedTimes {
  return { times: [], asOf: null, deadline: null };
}
