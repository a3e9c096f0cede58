// A second look at a sentence's claims, with what its article and a wiki's markup add.
import { type Day, formatDate } from '../calendar/index.ts';
import { hasOutcome } from '../claims/outcome.ts';
import { Series } from '../claims/series.ts';
import type { Claim } from '../claims/types.ts';
import { datedClaim, factClaim, wikiPriority } from '../claims/wiki.ts';
import type { Page } from '../page/types.ts';
import { FIRST_RECENT_YEAR } from '../page/wiki/facts/grid.ts';
import { overlap } from '../text/span.ts';
import { scheduledEnd, tagsOf } from './tags.ts';
import type { CheckSettings, SentenceReport } from './types.ts';
import { verdictOn } from './verdict.ts';

const LASTING = { verdict: 'lasting', expiresOn: null, hasDeadline: false, confidence: 0, strong: false } as const;
/** The share of its priority that a sentence keeps when a claim of it has turned out to be history. */
const LEFT = { withOthers: 0.6, alone: 0.05 };

/** A page is judged many times over, and its figures stay the same. */
const knownSeries = new WeakMap<Page, Series>();

function seriesOf(page: Page): Series {
  const series = knownSeries.get(page) ?? new Series(page);
  knownSeries.set(page, series);
  return series;
}

/** The claim, or the newer one beside it that counts in its place, or none if it is history. */
function standing(claim: Claim, { claims }: SentenceReport, page: Page, index: number, today: Day): Claim | null {
  if (claim.kind === 'plan') return claim.due && hasOutcome(page, index, claim) ? null : claim;
  const isDatedFigure = claim.kind === 'old-figure' || (claim.kind === 'figure' && page.kind === 'wiki');
  const own = isDatedFigure ? seriesOf(page).figureAt(index, claim) : undefined;
  if (!own) return claim;
  const newer = seriesOf(page).successor(own, today.slice(0, 4));
  if (newer && (newer.sentence !== index || claims.some((other) => overlap(other, newer)))) return null;
  if (!newer && claim.kind !== 'old-figure') return claim;
  const { year } = newer ?? own;
  if (page.kind === 'wiki' && year < FIRST_RECENT_YEAR) return null;
  // Among several dates, the nearest is not always the figure's own.
  if (!newer && claim.asOf?.startsWith(year)) return claim;
  const { start, end } = newer ?? claim;
  return datedClaim({ start, end, kind: 'old-figure', asOf: year }, today);
}

function withoutHistory(report: SentenceReport, page: Page, index: number, today: Day): SentenceReport {
  const outcomes = report.claims.map((claim) => standing(claim, report, page, index, today));
  if (outcomes.every((claim, place) => claim === report.claims[place])) return report;
  const claims = outcomes
    .filter((claim) => claim !== null)
    .filter((claim, place, all) => all.findIndex((other) => overlap(other, claim)) === place);
  const isDue = claims.some(({ due }) => due);
  if (claims.some(({ main }) => main)) return { ...report, claims };
  const reason = isDue
    ? (claims.find(({ due }) => due)?.note ?? '')
    : 'It is history: the article goes on to later figures or events.';
  const hadMain = report.claims.some(({ main }) => main);
  const share = !isDue ? LEFT.alone : hadMain ? LEFT.withOthers : 1;
  return { ...report, ...LASTING, claims, reason, priority: report.priority * share };
}

/** An editor's {{Update after}} outranks any estimate. */
function scheduled(report: SentenceReport, expiresOn: Day, today: Day, { dateStyle }: Page): SentenceReport {
  const verdict = verdictOn(expiresOn, today);
  const isOver = verdict === 'expired';
  return {
    ...report,
    expiresOn,
    verdict,
    hasDeadline: true,
    confidence: Number(isOver),
    strong: isOver,
    reason: `An editor asked for it to be updated after ${formatDate(expiresOn, dateStyle)}.`,
    claims: report.claims.map((claim) => (claim.main ? { ...claim, due: verdict !== 'current' } : claim)),
  };
}

export function review(first: SentenceReport, page: Page, index: number, settings: CheckSettings): SentenceReport {
  const { today } = settings;
  const sentence = page.sentences[index];
  if (!sentence?.wiki) return withoutHistory(first, page, index, today);
  const { wiki } = sentence;
  let report = first;
  if (wiki.fact) {
    const { claim, priority } = factClaim(wiki.fact, page.dates.written, today);
    report = { ...first, ...LASTING, claims: [claim], reason: claim.note, priority, rewrites: [], suggestions: [] };
  } else {
    report = withoutHistory(first, page, index, today);
    report = { ...report, priority: wikiPriority(report, sentence, today) };
  }
  const tags = tagsOf(sentence, settings);
  const end = scheduledEnd(tags);
  return tags.length === 0 ? report : { ...(end ? scheduled(report, end, today, page) : report), tags };
}
