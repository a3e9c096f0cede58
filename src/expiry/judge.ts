import { ORIENTATIONS } from '../lifetime/classes.ts';
import { likeliest } from '../lifetime/outputs.ts';
import type { Page } from '../page/types.ts';
import { createRewriter } from '../rewrites/index.ts';
import { assess } from './assess.ts';
import { review } from './review.ts';
import { datesOf, placeSentences } from './subjects.ts';
import type { Analysis, CheckSettings, Report, SentenceReport } from './types.ts';

/**
 * Gives the report on any analysed sentence of a page. It never runs a network, so it is cheap to make again when a
 * date or the sensitivity changes. Results are final once no analysis is missing.
 */
export function createJudge(
  page: Page,
  analyses: readonly (Analysis | undefined)[],
  settings: CheckSettings,
): (index: number) => SentenceReport {
  const { today, sensitivity = 'balanced', dateStyle = page.dateStyle } = settings;
  const subjectAt = placeSentences(page, analyses, settings);
  const rewrite = createRewriter(page, analyses, dateStyle);

  return (index) => {
    const subject = subjectAt(index);
    const { text, analysis, chances, resolved, written, placed } = subject;
    const gaps = page.sentences[index]?.gaps;
    const assessment = assess(subject, { today, sensitivity, dateStyle });
    const report = {
      text,
      lifetime: chances.lifetime,
      orientation: likeliest(chances.orientation, ORIENTATIONS),
      writtenOn: written?.date ?? null,
      writtenBasis: written?.basis ?? null,
      writtenSource: written?.source ?? null,
      ...assessment,
      times: resolved.times,
      ...rewrite(index, placed, assessment.claims),
      ...(gaps && { gaps }),
      cues: analysis.cues,
    };
    return review(report, page, index, settings);
  };
}

export function createReport(page: Page, sentences: SentenceReport[], settings: CheckSettings): Report {
  const dates = datesOf(page, settings);
  return {
    status: page.status,
    url: page.url,
    title: page.title,
    kind: page.kind,
    ...(page.unread && { unread: page.unread }),
    today: settings.today,
    published: dates.published?.date ?? null,
    modified: dates.modified?.date ?? null,
    dates,
    sentences,
  };
}
