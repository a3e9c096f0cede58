// Places each sentence in time and on its page.
import { dateFeatures } from '../lifetime/date-features.ts';
import { chancesOf } from '../lifetime/outputs.ts';
import { type Features, pageContext } from '../lifetime/page-context.ts';
import { ownFeatures, refine } from '../lifetime/second-stage.ts';
import type { Page, PageDates, Written } from '../page/types.ts';
import { resolveTimes } from '../time/index.ts';
import type { Subject } from './assess.ts';
import { tagsOf, writtenByTags } from './tags.ts';
import type { Analysis, CheckSettings } from './types.ts';

export interface PlacedSubject extends Subject {
  /** Its date before its own "as of" is counted. */
  placed: Written | null;
  /** What the second stage saw. */
  features: Features;
}

export function datesOf(page: Page, { published }: CheckSettings): PageDates {
  if (!published) return page.dates;
  const chosen = { date: published, source: 'user' } as const;
  return { published: chosen, modified: page.dates.modified, written: { ...chosen, basis: 'exact' } };
}

export function placeSentences(
  page: Page,
  analyses: readonly (Analysis | undefined)[],
  settings: CheckSettings,
): (index: number) => PlacedSubject {
  const { dateStyle = page.dateStyle } = settings;
  const pageWritten = datesOf(page, settings).written;
  const owns = analyses.map((analysis) => analysis && chancesOf(analysis.logits));
  const contextOf = pageContext(owns.map((own) => own?.role));

  return (index) => {
    const [sentence, analysis, own] = [page.sentences[index], analyses[index], owns[index]];
    if (!sentence || !analysis || !own) throw new RangeError(`Sentence ${index} has not been analysed.`);
    const { text, posted = pageWritten } = sentence;
    const placed = settings.history?.get(text) ?? posted;
    const anchor = placed?.basis === 'exact' ? placed.date : null;
    const resolved = resolveTimes(text, analysis.timing, { anchor, dateStyle });
    const written: Written | null = resolved.asOf
      ? { date: resolved.asOf, source: 'as-of', basis: 'exact' }
      : writtenByTags(tagsOf(sentence, settings), placed, settings.today);
    const features = { ...ownFeatures(own, analysis), ...contextOf(index), ...dateFeatures(resolved, anchor) };
    const chances = refine(analysis.logits, features);
    return { text, analysis, chances, resolved, written, citedOn: sentence.wiki?.citedOn, placed, features };
  };
}
