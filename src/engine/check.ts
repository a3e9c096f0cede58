import { createJudge, createReport } from '../expiry/judge.ts';
import type { CheckSettings, Report } from '../expiry/types.ts';
import type { Page } from '../page/types.ts';
import type { Analyser, Analysis } from './types.ts';

export async function checkPage(page: Page, analyser: Analyser, settings: CheckSettings): Promise<Report> {
  const analyses: Analysis[] = [];
  for (const { text } of page.sentences) analyses.push(await analyser.analyse(text));
  const judge = createJudge(page, analyses, settings);
  const sentences = analyses.map((_, index) => judge(index));
  return createReport(page, sentences, settings);
}
