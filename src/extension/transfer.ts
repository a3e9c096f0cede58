// How a tab's state reaches the popup and the panel. A message is written out in one task on the user's page, so
// thousands of findings go a part at a time, and only those that the other end doesn't hold already.
import type { Report } from '../expiry/types.ts';
import type { PageFinding, TabState } from './state.ts';

const PART = 200;

export interface StatePart {
  state: Omit<TabState, 'findings'>;
  /** A stamp for each finding, in order. A finding that changes gets a new one. */
  stamps: number[];
  fresh: [stamp: number, finding: PageFinding][];
}

const stamps = new WeakMap<object, number>();
// It starts anywhere, so that a panel can't mistake the next page's findings for those that it holds.
let lastStamp = Math.floor(Math.random() * 2 ** 45);

function stampOf(value: object): number {
  if (!stamps.has(value)) stamps.set(value, ++lastStamp);
  return stamps.get(value) ?? lastStamp;
}

export function statePart({ findings, ...state }: TabState, held: number[]): StatePart {
  const isHeld = new Set(held);
  const missing = findings.filter((finding) => !isHeld.has(stampOf(finding))).slice(0, PART);
  return { state, stamps: findings.map(stampOf), fresh: missing.map((finding) => [stampOf(finding), finding]) };
}

/** Gives a function that fetches the state. It is always whole: the findings are those of the last part's moment. */
export function createStateFetcher(ask: (held: number[]) => Promise<StatePart>): () => Promise<TabState> {
  let held = new Map<number, PageFinding>();
  return async () => {
    for (;;) {
      const { state, stamps, fresh } = await ask([...held.keys()]);
      const known = new Map([...held, ...fresh]);
      held = new Map();
      for (const stamp of stamps) {
        const finding = known.get(stamp);
        if (finding) held.set(stamp, finding);
      }
      if (held.size === stamps.length) return { ...state, findings: [...held.values()] };
    }
  };
}

export interface ReportPart {
  report: Report;
  stamp: number;
  total: number;
}

export function reportPart(report: Report, from: number): ReportPart {
  const { sentences } = report;
  const part = sentences.slice(from, from + PART);
  return { report: { ...report, sentences: part }, stamp: stampOf(sentences), total: sentences.length };
}

/** It starts again if the report changes on the way. */
export async function fetchReport(ask: (from: number) => Promise<ReportPart | null>): Promise<Report | null> {
  const first = await ask(0);
  while (first && first.report.sentences.length < first.total) {
    const next = await ask(first.report.sentences.length);
    if (next?.stamp !== first.stamp) return fetchReport(ask);
    first.report.sentences.push(...next.report.sentences);
  }
  return first?.report ?? null;
}
