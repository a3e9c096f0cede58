// From what the networks and rules found in one sentence to its verdict, claims, priority and reason.
import type { DateStyle, Day, PartialDate } from '../calendar/index.ts';
import { describeClaim } from '../claims/describe.ts';
import type { ClaimKind } from '../claims/kinds/index.ts';
import { CLAIM_CHANCE, type Found, pickClaims } from '../claims/pick.ts';
import { priorityOf } from '../claims/priority.ts';
import type { Chances } from '../lifetime/outputs.ts';
import type { Written } from '../page/types.ts';
import { endOfSupport, lastSupportedDay } from '../releases/support.ts';
import type { ResolvedTimes } from '../time/types.ts';
import { explain } from './reason.ts';
import type { Analysis, Sensitivity, SentenceReport } from './types.ts';
import { type Evidence, rule } from './verdict.ts';

export interface Subject {
  text: string;
  analysis: Analysis;
  chances: Chances;
  resolved: ResolvedTimes;
  written: Written | null;
  citedOn?: PartialDate;
}

export interface Viewpoint {
  today: Day;
  sensitivity: Sensitivity;
  dateStyle: DateStyle;
}

export type Assessment = Pick<
  SentenceReport,
  'expiresOn' | 'hasDeadline' | 'verdict' | 'confidence' | 'strong' | 'reason' | 'claims' | 'priority'
>;

/** Kinds of claim that don't start to age until a date that they look ahead to. */
const CAN_WAIT: readonly ClaimKind[] = ['plan', 'status', 'rule'];

function endOf(lead: Found | null): { endsOn: Day | null; isStated: boolean } {
  const release = lead?.release?.usage === 'use' ? lead.release : null;
  if (release) return { endsOn: endOfSupport(release), isStated: lastSupportedDay(release) !== null };
  return { endsOn: lead?.deadline?.endsOn ?? null, isStated: lead?.deadline !== undefined };
}

export function assess(subject: Subject, { today, sensitivity, dateStyle }: Viewpoint): Assessment {
  const { text, analysis, chances, resolved, written, citedOn } = subject;
  const { candidates, releases } = analysis;
  const picked = pickClaims({ ...resolved, text, candidates, releases, role: chances.role, today });
  const { lead, mainChance, others } = picked;
  const { endsOn, isStated } = endOf(lead);
  const awaited = lead && CAN_WAIT.includes(lead.kind) ? resolved.awaited : null;
  const evidence: Evidence = { mainChance, life: chances.life, written, endsOn, awaited, citedOn };
  const ruling = rule(evidence, today, sensitivity);
  const { expiresOn, verdict, confidence, strong } = ruling;

  const setting = { text, times: resolved.times, written, today };
  const claims = others.map((claim) => describeClaim(claim, setting));
  if (lead && verdict !== 'lasting') {
    claims.unshift({ ...describeClaim(lead, setting), main: true, due: verdict !== 'current' });
  } else if (lead && lead.chance >= CLAIM_CHANCE) {
    claims.unshift(describeClaim(lead, setting));
  }
  return {
    expiresOn,
    hasDeadline: isStated && expiresOn !== null,
    verdict,
    confidence,
    strong,
    reason: explain({ ...evidence, ...ruling, text, lead, claims, lifetime: chances.lifetime, today, dateStyle }),
    claims,
    priority: priorityOf(picked, chances, confidence),
  };
}
