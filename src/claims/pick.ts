// Which of a sentence's candidate words are claims, and which of them could decide its verdict.
import type { Day } from '../calendar/index.ts';
import type { Candidate, Chances } from '../lifetime/outputs.ts';
import { hasEnded } from '../releases/support.ts';
import type { NamedRelease } from '../releases/types.ts';
import { usageOf } from '../releases/usage.ts';
import { overlap } from '../text/span.ts';
import type { Deadline, ResolvedTimes } from '../time/types.ts';

/** The chance at which words are named as a claim. It gives the best F1 on held-out documents. */
export const CLAIM_CHANCE = 0.36;
/** That the reader really is told to use a release, where the rules say so. It is a judgement, not measured. */
const TOLD_TO_USE = 0.9;
/** How often a held-out sentence that says "as of" has a claim. */
const SELF_DATED = 0.87;

/** A claim, with its end if the sentence or the table of releases gives that. */
export interface Found extends Candidate {
  deadline?: Deadline;
  release?: NamedRelease;
}

export interface Picked {
  /** The claim that is the sentence's main point, if any is. */
  lead: Found | null;
  /** That it is. */
  mainChance: number;
  others: Found[];
}

export interface Clues extends ResolvedTimes {
  text: string;
  candidates: readonly Candidate[];
  releases: readonly NamedRelease[];
  role: Chances['role'];
  today: Day;
}

const isLikely = ({ chance }: Found): boolean => chance >= CLAIM_CHANCE;

/** An old figure stays true, unless "as of" offers it as the latest. So does "3.6 or later". */
function canExpire({ kind, start, end }: Found, { text, asOf }: Clues): boolean {
  if (kind !== 'version') return kind !== 'old-figure' || asOf !== null;
  const toLastDigit = /^.*\d/.exec(text.slice(start, end))?.[0].length ?? end - start;
  return usageOf(text, { start, end: start + toLastDigit }) !== 'minimum';
}

function gather({ candidates, releases }: Clues): Found[] {
  const toUse = releases
    .filter(({ usage, ends }) => usage === 'use' && ends !== 'unknown')
    .map((release): Found => ({ start: release.start, end: release.end, kind: 'version', chance: 1, release }));
  const predicted = candidates
    .filter((candidate) => !toUse.some((told) => overlap(told, candidate)))
    .map((candidate): Found => {
      if (candidate.kind !== 'version') return candidate;
      return { ...candidate, release: releases.find((release) => overlap(release, candidate)) };
    });
  return [...predicted, ...toUse];
}

export function pickClaims(clues: Clues): Picked {
  const { role, asOf, deadline, today } = clues;
  const found = gather(clues);
  const able = found.filter((claim) => canExpire(claim, clues));
  const likely = able.filter(isLikely);
  const ended = likely.find(({ release }) => release?.usage === 'use' && hasEnded(release, today));
  const endable = deadline && likely.find(({ kind }) => kind === 'plan' || kind === 'status');
  // An unlikely candidate can't stand in for a likely one that never expires.
  const lead = ended ?? endable ?? likely[0] ?? (found.some(isLikely) ? undefined : able[0]);
  const others = found.filter((claim) => claim !== lead && isLikely(claim));
  if (!lead) return { lead: null, mainChance: 0, others };
  if (lead.release?.usage === 'use') return { lead, mainChance: Math.max(TOLD_TO_USE, role.main), others };
  // A sentence that dates itself makes its claim its point.
  return {
    lead: deadline ? { ...lead, deadline } : lead,
    mainChance: asOf ? Math.max(SELF_DATED, 1 - role.none) : role.main,
    others,
  };
}
