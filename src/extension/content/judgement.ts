// One reading of the page under one set of choices. It is made whole and never changed, so its parts always agree.
import { type Day, localDay } from '../../calendar/index.ts';
import { judgePage } from '../../engine/check.ts';
import { listsOf } from '../../engine/findings.ts';
import type { CheckSettings, SentenceReport } from '../../expiry/types.ts';
import type { PageFinding } from '../state.ts';
import type { Inputs } from './choices.ts';
import type { Pass } from './pass.ts';
import type { Pause } from './pause.ts';

/** The reports for one day, with a gap for each sentence that has yet to be analysed. */
interface Verdicts {
  settings: CheckSettings;
  reports: (SentenceReport | undefined)[];
  isFinal: boolean;
}

export interface Judgement {
  pass: Pass;
  inputs: Inputs;
  shown: Verdicts;
  /** The timeline is drawn from these, whatever day is shown. */
  today: Verdicts;
  findings: PageFinding[];
  expiries: Day[];
  moreExpiries: Day[];
}

const isSame = (one: CheckSettings, other: CheckSettings): boolean =>
  (Object.keys(one) as (keyof CheckSettings)[]).every((name) => one[name] === other[name]);

/** Early verdicts stand until the whole page is in, and final ones until a setting changes. */
async function verdictsFor(pass: Pass, settings: CheckSettings, known: Verdicts[], pause: Pause): Promise<Verdicts> {
  const same = known.find((verdicts) => isSame(verdicts.settings, settings));
  if (same?.isFinal) return same;
  const analyses = [...pass.analyses];
  const isFinal = analyses.every(Boolean);
  const reports = await judgePage(pass.reading.page, analyses, settings, { pause, kept: isFinal ? [] : same?.reports });
  return { settings, reports, isFinal };
}

/** The model is never run here, and what still stands of the last judgement is not worked out again. */
export async function judge(pass: Pass, inputs: Inputs, last: Judgement | null, pause: Pause): Promise<Judgement> {
  const { day, notes, history, wikiTags, settings } = inputs;
  const known = last?.pass === pass ? [last.shown, last.today] : [];
  const basis = { sensitivity: settings.sensitivity, published: notes.date ?? undefined, history, wikiTags };
  const today = await verdictsFor(pass, { ...basis, today: localDay(new Date()) }, known, pause);
  const shown = day ? await verdictsFor(pass, { ...basis, today: day }, known, pause) : today;

  const dismissed = new Set(notes.dismissed);
  const [findings, expiries, moreExpiries]: [PageFinding[], Day[], Day[]] = [[], [], []];
  for (const [index, id] of pass.ids.entries()) {
    const report = shown.reports[index];
    if (!report) continue;
    const { quoted, wiki } = pass.reading.page.sentences[index] ?? {};
    const finding = { ...report, id, index, dismissed: dismissed.has(report.text), quoted, wiki };
    if (listsOf(finding).length > 0) findings.push(finding);
    if (finding.dismissed) continue;
    const expiry = today.reports[index]?.expiresOn;
    if (expiry) expiries.push(expiry);
    else if (report.expiresOn) moreExpiries.push(report.expiresOn);
    await pause();
  }
  return { pass, inputs, shown, today, findings, expiries, moreExpiries };
}
