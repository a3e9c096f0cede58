import { createJudge, createReport } from '../expiry/judge.ts';
import type { Analysis, CheckSettings, Report, SentenceReport } from '../expiry/types.ts';
import type { Page } from '../page/types.ts';
import type { Analyser } from './analyser.ts';

export interface JudgingOptions {
  /** Awaited between sentences, so that a long page blocks nothing. */
  pause?: () => Promise<void> | undefined;
  /** Reports that still stand, by sentence. */
  kept?: readonly (SentenceReport | undefined)[];
}

/** The report on each sentence, or a gap where its analysis is still missing. */
export async function judgePage<Given extends Analysis | undefined>(
  page: Page,
  analyses: readonly Given[],
  settings: CheckSettings,
  { pause, kept }: JudgingOptions = {},
): Promise<(SentenceReport | Exclude<Given, Analysis>)[]> {
  const judge = createJudge(page, analyses, settings);
  const reports: (SentenceReport | undefined)[] = [];
  for (const [index, analysis] of analyses.entries()) {
    reports.push(analysis && (kept?.[index] ?? judge(index)));
    if (pause) await pause();
  }
  return reports as (SentenceReport | Exclude<Given, Analysis>)[];
}

export async function analyseAll(texts: readonly string[], analyser: Analyser): Promise<Analysis[]> {
  const analyses: Analysis[] = [];
  for (const text of texts) analyses.push(await analyser.analyse(text));
  return analyses;
}

export async function checkPage(page: Page, analyser: Analyser, settings: CheckSettings): Promise<Report> {
  const texts = page.sentences.map(({ text }) => text);
  return createReport(page, await judgePage(page, await analyseAll(texts, analyser), settings), settings);
}
