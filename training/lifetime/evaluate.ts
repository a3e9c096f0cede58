// Prints the model card's figures and draws its reliability plot. Thresholds are chosen on the held-out documents.
import { writeFileSync } from 'node:fs';
import { markdownTable } from 'markdown-table';
import { addDays, type Day, localDay } from '../../src/calendar/index.ts';
import { createJudge } from '../../src/expiry/judge.ts';
import type { Analysis } from '../../src/expiry/types.ts';
import { SENSITIVITIES, type Sensitivity, type SentenceReport } from '../../src/expiry/types.ts';
import { parseHtml } from '../../src/formats/html/dom.ts';
import { analyser } from '../../src/library/analyser.ts';
import { LIFETIMES, type LifetimeClass, shortLived } from '../../src/lifetime/classes.ts';
import { readPage } from '../../src/page/read.ts';
import { readText } from '../../src/page/text.ts';
import type { Page } from '../../src/page/types.ts';
import { dataPath, readRows } from '../data.ts';
import { htmlOf, listSavedPages } from '../saved-pages.ts';
import { readHeldOut } from './held-out.ts';
import { calibrationError, reliabilityPlot } from './reliability.ts';

/** Past every short class, and early for a claim that lasts years. */
const DAYS_LATER = 400;

interface Outcome {
  kind: string;
  short: boolean;
  /** It has a date, and its label says whether it has expired by the day checked. */
  decided: boolean;
  /** Missing if the sentence was not read. */
  reports?: Record<Sensitivity, SentenceReport>;
}

const isShort = (label: LifetimeClass): boolean => LIFETIMES.indexOf(label) < LIFETIMES.indexOf('years');
const letters = (text: string): string => text.toLowerCase().replace(/\W/g, '');

function judged(page: Page, analyses: Analysis[], index: number, today: Day): Outcome['reports'] {
  if (index < 0) return undefined;
  const at = (sensitivity: Sensitivity): SentenceReport => createJudge(page, analyses, { today, sensitivity })(index);
  return { cautious: at('cautious'), balanced: at('balanced'), eager: at('eager') };
}

async function heldOutOutcomes(): Promise<Outcome[]> {
  return (await readHeldOut()).flatMap(({ date, sentences, analyses, labels }) => {
    const written = date ? ({ date, source: 'metadata', basis: 'exact' } as const) : null;
    const page: Page = {
      ...readText('').page,
      dates: { published: written, modified: null, written },
      sentences: sentences.map((text, block) => ({ text, block, role: 'prose' })),
    };
    return labels
      .filter(({ sample }) => sample === 'random')
      .map(({ genre, index, lifetime: [label] }) => ({
        kind: genre,
        short: isShort(label),
        decided: date !== null && label !== 'years',
        reports: judged(page, analyses, index, date ? addDays(date, DAYS_LATER) : localDay(new Date())),
      }));
  });
}

async function pageOutcomes(): Promise<Outcome[]> {
  type Label = { page: string; kind: string; written: Day | null; text: string; lifetime: LifetimeClass[] };
  const agreed = readRows<Label>(dataPath('lifetimes/pages.jsonl')).filter(
    ({ lifetime }) => new Set(lifetime.map(isShort)).size === 1,
  );
  const outcomes: Outcome[] = [];
  for (const saved of listSavedPages()) {
    const labels = agreed.filter(({ page }) => page === saved.id);
    if (labels.length === 0) continue;
    const today = saved.latest ? addDays(saved.latest, DAYS_LATER) : localDay(new Date());
    const { page } = await readPage(parseHtml(htmlOf(saved)), { url: saved.url, today });
    const analyses: Analysis[] = [];
    for (const { text } of page.sentences) analyses.push(await analyser.analyse(text));
    const read = page.sentences.map(({ text }) => letters(text));
    for (const { kind, written, text, lifetime } of labels) {
      const wanted = letters(text);
      const index = read.findIndex(
        (got) => got.includes(wanted) || (wanted.includes(got) && 2 * got.length > wanted.length),
      );
      const decided = written !== null && !lifetime.includes('years');
      outcomes.push({ kind, short: lifetime.some(isShort), decided, reports: judged(page, analyses, index, today) });
    }
  }
  return outcomes;
}

function scores(outcomes: Outcome[], isFound: (reports: Record<Sensitivity, SentenceReport>) => boolean): string[] {
  const found = outcomes.filter(({ reports }) => reports && isFound(reports));
  const wanted = outcomes.filter(({ short }) => short).length;
  const hits = found.filter(({ short }) => short).length;
  const shares = [hits / found.length, hits / wanted, (2 * hits) / (found.length + wanted)];
  return [`${outcomes.length}`, `${wanted}`, ...shares.map((share) => (Number.isNaN(share) ? '' : share.toFixed(3)))];
}

function print(title: string, outcomes: Outcome[]): void {
  const decided = outcomes.filter((outcome) => outcome.decided);
  const kinds = [...new Set(outcomes.map(({ kind }) => kind))];
  const shortLivedScores = (some: Outcome[]): string[] =>
    scores(some, ({ balanced }) => shortLived(balanced.lifetime) > 0.5);
  const table = markdownTable([
    [title, 'Sentences', 'Short-lived', 'Precision', 'Recall', 'F1'],
    ['Short-lived', ...shortLivedScores(outcomes)],
    ...kinds.map((kind) => [`Short-lived, ${kind}`, ...shortLivedScores(outcomes.filter((one) => one.kind === kind))]),
    ...SENSITIVITIES.map((name) => [
      `Highlights, ${name}`,
      ...scores(decided, (all) => all[name].verdict === 'expired'),
    ]),
    ['Strong marks', ...scores(decided, ({ balanced }) => balanced.strong)],
  ]);
  console.log(`${table}\n`);
}

print('Held-out documents', await heldOutOutcomes());
const outcomes = await pageOutcomes();
print('Saved pages', outcomes);

const read = outcomes.flatMap(({ reports, ...outcome }) => (reports ? { ...outcome, ...reports.balanced } : []));
const lifetimes = read.map(({ lifetime, short }) => ({ chance: shortLived(lifetime), happened: short }));
const confidences = read
  .filter(({ decided, writtenBasis }) => decided && writtenBasis === 'exact')
  .map(({ confidence, short }) => ({ chance: confidence, happened: short }));
console.log(`Calibration error of "within a year": ${calibrationError(lifetimes).toFixed(3)}`);
console.log(`Calibration error of the confidence: ${calibrationError(confidences).toFixed(3)}`);
writeFileSync('docs/images/reliability.svg', reliabilityPlot(confidences));
