import { addDays, type Day, daysBetween, lastDay, type PartialDate } from '../calendar/index.ts';
import type { Written } from '../page/types.ts';
import type { Deadline } from '../time/types.ts';
import { ageAt, chanceAt, type Hazard } from './survival.ts';
import type { Sensitivity, SentenceReport, Verdict } from './types.ts';

/** The chance of being out of date at which a sentence expires. docs/model.md gives what each one finds. */
export const THRESHOLDS: Record<Sensitivity, number> = { cautious: 0.8, balanced: 0.55, eager: 0.4 };
export const EXPIRING_DAYS = 30;
const NEAR_CERTAIN = 0.9;
/** Ranks undated sentences that cite nothing, as if they were about three years old. */
const ASSUMED_AGE = 1000;

export interface Evidence {
  /** That the sentence's main point is a claim, and how long that lasts if it is. */
  mainChance: number;
  life: readonly number[];
  written: Written | null;
  /** The claim's last day, where the sentence or the table of releases gives it. */
  endsOn: Day | null;
  /** A date that the claim looks ahead to, and ages from. */
  awaited: Deadline | null;
  citedOn?: PartialDate;
}

export interface Ruling extends Pick<SentenceReport, 'expiresOn' | 'verdict' | 'confidence' | 'strong'> {
  /** The age in days at which it expires, if that is estimated. */
  lifespan: number | null;
}

export function verdictOn(expiresOn: Day, today: Day): Verdict {
  if (expiresOn < today) return 'expired';
  return daysBetween(today, expiresOn) <= EXPIRING_DAYS ? 'expiring' : 'current';
}

/** A stated end says when. The model must still agree that what ends is the sentence's point. */
function ruleByEnd(endsOn: Day, mainChance: number, today: Day, threshold: number): Ruling {
  const confidence = endsOn < today ? mainChance : 0;
  if (mainChance < threshold) return { expiresOn: null, verdict: 'lasting', confidence, strong: false, lifespan: null };
  const verdict = verdictOn(endsOn, today);
  return { expiresOn: endsOn, verdict, confidence, strong: confidence >= NEAR_CERTAIN, lifespan: null };
}

export function rule(evidence: Evidence, today: Day, sensitivity: Sensitivity): Ruling {
  const { mainChance, life, written, endsOn, awaited, citedOn } = evidence;
  if (endsOn) return ruleByEnd(endsOn, mainChance, today, THRESHOLDS[sensitivity]);

  const hazard: Hazard = life.map((chance) => chance * mainChance);
  const lifespan = ageAt(hazard, THRESHOLDS[sensitivity]);
  // Counting from the end of a month or year never makes a sentence older than it may be.
  const from = awaited?.endsOn ?? (written && lastDay(written.date));
  const age = from ? daysBetween(from, today) : 0;
  const isAgeKnown = awaited !== null || written?.basis === 'exact';
  const likelyAge = isAgeKnown ? age : Math.max(age, citedOn ? daysBetween(lastDay(citedOn), today) : ASSUMED_AGE);

  if (from && lifespan !== null) {
    const expiresOn = addDays(from, Math.floor(lifespan));
    const verdict = verdictOn(expiresOn, today);
    const confidence = chanceAt(hazard, age);
    if (verdict === 'expired') return { expiresOn, verdict, confidence, strong: confidence >= NEAR_CERTAIN, lifespan };
    if (isAgeKnown) return { expiresOn, verdict, confidence, strong: false, lifespan };
  }
  const verdict = lifespan === null ? 'lasting' : 'undated';
  return { expiresOn: null, verdict, confidence: chanceAt(hazard, likelyAge), strong: false, lifespan };
}
