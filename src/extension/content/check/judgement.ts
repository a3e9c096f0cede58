// One reading of the page under one set of choices. It is made whole and never changed, so its parts always agree.
import { type Day, localDay } from '../../../calendar/index.ts';
import { listsOf } from '../../../engine/findings.ts';
import type { Pause } from '../../../page/content/walk.ts';
import type { PageFinding } from '../../state.ts';
import type { Inputs } from '../choices/choices.ts';
import type { Pass } from './pass.ts';
import { roughVerdictsFor, type Verdicts, verdictsFor } from './verdicts.ts';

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

/** The model is never run here. A new day gets rough verdicts at first, and judging it again makes them exact. */
export async function judge(pass: Pass, inputs: Inputs, last: Judgement | null, pause: Pause): Promise<Judgement> {
  const { day, notes, history, wikiTags, settings } = inputs;
  const before = last?.pass === pass ? last : null;
  const known = before ? [before.shown, before.today] : [];
  const basis = { sensitivity: settings.sensitivity, published: notes.date ?? undefined, history, wikiTags };
  const today = await verdictsFor(pass, { ...basis, today: localDay(new Date()) }, known, pause);
  const shown = day ? await roughVerdictsFor(pass, { ...basis, today: day }, known, pause) : today;

  const dismissed = new Set(notes.dismissed);
  const listed = new Map(before?.findings.map((finding) => [finding.index, finding]));
  const [findings, expiries, moreExpiries]: [PageFinding[], Day[], Day[]] = [[], [], []];
  for (const [index, id] of pass.ids.entries()) {
    const report = shown.reports[index];
    if (!report) continue;
    const { quoted, wiki } = pass.reading.page.sentences[index] ?? {};
    const isDismissed = dismissed.has(report.text);
    const old = listed.get(index);
    // A finding that hasn't changed stays the same object, and so is not sent to the panel again.
    if (before?.shown.reports[index] !== report || (old && old.dismissed !== isDismissed)) {
      const finding = { ...report, id, index, dismissed: isDismissed, quoted, wiki };
      if (listsOf(finding).length > 0) findings.push(finding);
    } else if (old) {
      findings.push(old);
    }
    if (isDismissed) continue;
    const expiry = today.reports[index]?.expiresOn;
    if (expiry) expiries.push(expiry);
    else if (report.expiresOn) moreExpiries.push(report.expiresOn);
    await pause();
  }
  return { pass, inputs, shown, today, findings, expiries, moreExpiries };
}
