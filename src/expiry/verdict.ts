import { addDays, type Day, daysBetween, lastDay, type PartialDate } from '../calendar/index.ts';
import type { Lifetime } from '../lifetime/classes.ts';
import type { Written } from '../page/types.ts';
import type { Deadline } from '../time/types.ts';
import { chanceAt } from './survival.ts';
import type { Sensitivity, SentenceReport, Verdict } from './types.ts';

/** The chance of being out of date at which a sentence expires. Balanced keeps held-out precision at 0.9. */
export const THRESHOLDS: Record<Sensitivity, number> = { cautious: 0.8, balanced: 0.55, eager: 0.4 };
const EXPIRING_DAYS = 30;
const NEAR_CERTAIN = 0.9;
const DEADLINE_CONFIDENCE = 0.95;
/** Ranks undated sentences that cite nothing, as if they were about three years old. */
const ASSUMED_AGE = 1000;

export interface Evidence {
  lifetime: Lifetime;
  /** The age in days at which it expires, for the user's sensitivity; null if it never does. */
  lifespan: number | null;
  written: Written | null;
  deadline: Deadline | null;
  citedOn?: PartialDate;
}

export type Ruling = Pick<SentenceReport, 'expiresOn' | 'verdict' | 'confidence' | 'strong'>;

function verdictOn(expiresOn: Day, today: Day): Verdict {
  if (expiresOn < today) return 'expired';
  return daysBetween(today, expiresOn) <= EXPIRING_DAYS ? 'expiring' : 'current';
}

export function rule({ lifetime, lifespan, written, deadline, citedOn }: Evidence, today: Day): Ruling {
  if (deadline) {
    const verdict = verdictOn(deadline.endsOn, today);
    const passed = verdict === 'expired';
    const confidence = passed ? DEADLINE_CONFIDENCE : 1 - DEADLINE_CONFIDENCE;
    return { expiresOn: deadline.endsOn, verdict, confidence, strong: passed };
  }

  // Counting from the end of a month or year never makes a sentence older than it may be.
  const ageOf = (date: PartialDate): number => daysBetween(lastDay(date), today);
  const age = written ? ageOf(written.date) : 0;
  const confidence = chanceAt(lifetime, age);
  if (lifespan === null) return { expiresOn: null, verdict: 'lasting', confidence, strong: false };

  if (written) {
    const expiresOn = addDays(lastDay(written.date), Math.floor(lifespan));
    const verdict = verdictOn(expiresOn, today);
    if (verdict === 'expired') return { expiresOn, verdict, confidence, strong: confidence >= NEAR_CERTAIN };
    if (written.basis === 'exact') return { expiresOn, verdict, confidence, strong: false };
  }
  const likelyAge = Math.max(age, citedOn ? ageOf(citedOn) : ASSUMED_AGE);
  return { expiresOn: null, verdict: 'undated', confidence: chanceAt(lifetime, likelyAge), strong: false };
}
