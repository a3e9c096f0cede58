import { lifetimeChances, likeliest, orientationChances } from '../lifetime/chances.ts';
import { ORIENTATIONS, perishable } from '../lifetime/classes.ts';
import { dateFeatures } from '../lifetime/date-features.ts';
import { pageContext } from '../lifetime/page-context.ts';
import { refine } from '../lifetime/second-stage.ts';
import type { Page, PageDates, Written } from '../page/types.ts';
import { createRewriter } from '../rewrites/index.ts';
import { resolveTimes } from '../time/index.ts';
import { explain } from './reason.ts';
import { ageAt } from './survival.ts';
import type { Analysis, CheckSettings, Report, SentenceReport } from './types.ts';
import { rule, THRESHOLDS } from './verdict.ts';

function datesOf(page: Page, { published }: CheckSettings): PageDates {
  if (!published) return page.dates;
  const chosen = { date: published, source: 'user' } as const;
  return { published: chosen, modified: page.dates.modified, written: { ...chosen, basis: 'exact' } };
}

/**
 * Gives the report on any analysed sentence of a page. It never runs a network, so it is cheap to make again when a
 * date or the sensitivity changes. Results are final once no analysis is missing.
 */
export function createJudge(
  page: Page,
  analyses: readonly (Analysis | undefined)[],
  settings: CheckSettings,
): (index: number) => SentenceReport {
  const { today, sensitivity = 'balanced', history } = settings;
  const { dateStyle = page.dateStyle } = settings;
  const rewrite = createRewriter(page, analyses, dateStyle);
  const pageWritten = datesOf(page, settings).written;
  const lifetimes = analyses.map((analysis) => analysis && lifetimeChances(analysis.logits));
  const contextOf = pageContext(lifetimes);

  return (index) => {
    const [sentence, analysis, own] = [page.sentences[index], analyses[index], lifetimes[index]];
    if (!sentence || !analysis || !own) throw new RangeError(`Sentence ${index} has not been analysed.`);
    const { text, posted = pageWritten } = sentence;
    const placed = history?.get(text) ?? posted;
    const anchor = placed?.basis === 'exact' ? placed.date : null;
    const resolved = resolveTimes(text, analysis.timing, { anchor, dateStyle });
    const { times, asOf, deadline } = resolved;
    const written: Written | null = asOf ? { date: asOf, source: 'as-of', basis: 'exact' } : placed;

    const lifetime = refine(own, { ...contextOf(index), ...dateFeatures(resolved, anchor) });
    const orientation = likeliest(orientationChances(analysis.logits), ORIENTATIONS);
    const lifespan = ageAt(lifetime, THRESHOLDS[sensitivity]);
    const evidence = { lifetime, lifespan, written, deadline, citedOn: sentence.wiki?.citedOn };
    const ruling = rule(evidence, today);

    return {
      text,
      lifetime,
      orientation,
      writtenOn: written?.date ?? null,
      writtenBasis: written?.basis ?? null,
      writtenSource: written?.source ?? null,
      ...ruling,
      hasDeadline: deadline !== null,
      reason: explain(evidence, ruling.verdict, orientation, dateStyle),
      claims: [],
      priority: perishable(lifetime),
      times,
      ...rewrite(index, placed),
      cues: analysis.cues,
    };
  };
}

export function createReport(page: Page, sentences: SentenceReport[], settings: CheckSettings): Report {
  const dates = datesOf(page, settings);
  return {
    status: page.status,
    url: page.url,
    title: page.title,
    kind: page.kind,
    today: settings.today,
    published: dates.published?.date ?? null,
    modified: dates.modified?.date ?? null,
    dates,
    sentences,
  };
}
