// Prints the model card's figures and draws its reliability plot. Thresholds are chosen on the held-out documents.
import { writeFileSync } from 'node:fs';
import { markdownTable } from 'markdown-table';
import { SENSITIVITIES } from '../../src/expiry/types.ts';
import { overlap } from '../../src/text/span.ts';
import { readHeldOut } from './held-out.ts';
import { heldOutOutcomes, type Outcome, pageOutcomes } from './outcomes.ts';
import { calibrationError, type Forecast, reliabilityPlot } from './reliability.ts';

type Test = (reports: NonNullable<Outcome['reports']>) => boolean;

const share = (flags: readonly boolean[]): string => (flags.filter(Boolean).length / flags.length).toFixed(3);
const isHighlighted: Test = ({ balanced }) => balanced.verdict === 'expired';

function scores(outcomes: readonly Outcome[], isFound: Test): string[] {
  const found = ({ reports }: Outcome): boolean => reports !== undefined && isFound(reports);
  const [marked, stale] = [outcomes.filter(found), outcomes.filter(({ isStale }) => isStale)];
  return [`${marked.length}`, share(marked.map(({ isStale }) => isStale === true)), share(stale.map(found))];
}

function forecasts(outcomes: readonly Outcome[]): Forecast[] {
  return outcomes.flatMap(({ reports, isStale }) =>
    reports?.balanced.writtenBasis === 'exact' && isStale !== undefined
      ? { chance: reports.balanced.confidence, happened: isStale }
      : [],
  );
}

function print(title: string, outcomes: readonly Outcome[]): void {
  const settled = outcomes.filter(({ isStale }) => isStale !== undefined);
  const ofKind = (name: string): Outcome[] => settled.filter(({ kind }) => kind === name);
  const table = markdownTable([
    [`${title}, ${settled.length} sentences`, 'Highlights', 'Precision', 'Recall'],
    ...SENSITIVITIES.map((name) => [name, ...scores(settled, (all) => all[name].verdict === 'expired')]),
    ['strong marks', ...scores(settled, ({ balanced }) => balanced.strong)],
    ['stated ends', ...scores(settled, (all) => isHighlighted(all) && all.balanced.hasDeadline)],
    ...[...new Set(settled.map(({ kind }) => kind))].map((kind) => [kind, ...scores(ofKind(kind), isHighlighted)]),
  ]);
  console.log(`${table}\nCalibration error: ${calibrationError(forecasts(outcomes)).toFixed(3)}`);
  const stated = outcomes.filter(({ reports }) => reports?.balanced.hasDeadline);
  console.log(`Calibration error of stated ends: ${calibrationError(forecasts(stated)).toFixed(3)}\n`);
}

const heldOut = heldOutOutcomes(await readHeldOut());
print('Held-out documents', heldOut);
const pairs = heldOut.map(({ label, reports }) => ({ wanted: label.claims, named: reports?.balanced.claims ?? [] }));
const right = pairs.flatMap(({ wanted, named }) => named.map((claim) => wanted.some((one) => overlap(one, claim))));
const found = pairs.flatMap(({ wanted, named }) => wanted.map((claim) => named.some((one) => overlap(one, claim))));
console.log(`Held-out claims: precision ${share(right)}, recall ${share(found)}\n`);

writeFileSync('docs/images/reliability.svg', reliabilityPlot(forecasts(heldOut)));

print('Saved pages', await pageOutcomes());
