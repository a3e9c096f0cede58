// Each labelled sentence beside what the product makes of it.
import type { Day } from '../../src/calendar/index.ts';
import { analyseAll } from '../../src/engine/check.ts';
import { createJudge } from '../../src/expiry/judge.ts';
import type { Analysis, Sensitivity, SentenceReport } from '../../src/expiry/types.ts';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { analyser } from '../../src/library/analyser.ts';
import { readPage } from '../../src/page/read.ts';
import type { Page } from '../../src/page/types.ts';
import { dataPath, readRows } from '../data.ts';
import { htmlOf, listSavedPages } from '../saved-pages.ts';
import type { HeldOutDocument } from './held-out.ts';
import { LABELLED_ON, type Label } from './labels.ts';

export interface Outcome {
  kind: string;
  /** Undefined if the labels don't settle it: an aside, an unknown age, or two labellings that differ. */
  isStale: boolean | undefined;
  /** Missing if the sentence was not read. */
  reports?: Record<Sensitivity, SentenceReport>;
}

function staleness(states: Label['today'][]): Outcome['isStale'] {
  if (states.every((state) => state === 'stale')) return true;
  return states.every((state) => state === 'none' || state === 'fresh') ? false : undefined;
}

function judgeAtEach(page: Page, analyses: Analysis[], today: Day): (index: number) => Outcome['reports'] {
  const judge = (sensitivity: Sensitivity) => createJudge(page, analyses, { today, sensitivity });
  const [cautious, balanced, eager] = [judge('cautious'), judge('balanced'), judge('eager')];
  return (index) =>
    index < 0 ? undefined : { cautious: cautious(index), balanced: balanced(index), eager: eager(index) };
}

export function heldOutOutcomes(documents: readonly HeldOutDocument[]): (Outcome & { label: Label })[] {
  return documents.flatMap(({ genre, page, analyses, labels }) => {
    const reportsAt = judgeAtEach(page, analyses, LABELLED_ON);
    const isDated = page.dates.written !== null;
    return labels
      .filter(({ sample, today }) => sample === 'random' && today)
      .map((label) => ({
        kind: genre,
        label,
        isStale: isDated ? staleness([label.today]) : undefined,
        reports: reportsAt(label.index),
      }));
  });
}

export async function pageOutcomes(): Promise<Outcome[]> {
  type Row = { page: string; kind: string; text: string; sample: string; today: Label['today'][] };
  const rows = readRows<Row>(dataPath('claims/pages.jsonl')).filter(({ sample }) => sample === 'random');
  const letters = (text: string): string => text.toLowerCase().replace(/\W/g, '');
  const outcomes: Outcome[] = [];
  for (const saved of listSavedPages()) {
    const labels = rows.filter(({ page }) => page === saved.id);
    if (labels.length === 0) continue;
    const { page } = await readPage(parseHtml(htmlOf(saved)), { url: saved.url, today: LABELLED_ON });
    const texts = page.sentences.map(({ text }) => text);
    const reportsAt = judgeAtEach(page, await analyseAll(texts, analyser), LABELLED_ON);
    const read = texts.map(letters);
    for (const { kind, text, today } of labels) {
      const wanted = letters(text);
      const index = read.findIndex(
        (got) => got.includes(wanted) || (wanted.includes(got) && 2 * got.length > wanted.length),
      );
      outcomes.push({ kind, isStale: staleness(today), reports: reportsAt(index) });
    }
  }
  return outcomes;
}
