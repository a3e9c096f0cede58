// `path:line:` opens each finding, which editors and terminals turn into a link.
import { styleText } from 'node:util';
import { needsRecheck, ranked } from '../../engine/findings.ts';
import { describeDates, reworded } from '../../formats/export/findings.ts';
import { type FileReport, type FileSentence, listed } from '../../library/report.ts';
import type { Span } from '../../text/span.ts';
import { fails } from '../gate/index.ts';
import { type Outcome, whyUnchecked } from '../outcome.ts';
import { count, percent, type Summary } from '../summary.ts';
import type { OutputOptions, Printer } from './index.ts';
import { claimsToCheck, describeSuggestion, inert, nameClaim, standing } from './wording.ts';

type Paint = (style: 'bold' | 'dim' | 'underline' | 'red' | 'yellow' | 'cyan', text: string) => string;

export function readablePrinter({ colour, isGate }: OutputOptions): Printer {
  // A worker's own output is never a terminal, so the choice is made for it.
  const paint: Paint = (style, text) => (colour ? styleText(style, text, { validateStream: false }) : text);
  return {
    document: (outcome) => printDocument(outcome, paint),
    summary(summary) {
      const list = isGate && summary.failures.length > 0 ? printFailures : printRanking;
      return `${list(summary, paint)}${inert(summary.describe())}\n`;
    },
  };
}

/** A line that opens with two colons is a command to GitHub Actions. */
function opening(name: string | number): string {
  return inert(String(name)).replace(/^(\s*):(?=:)/, '$1\\u003a');
}

function printDocument(outcome: Outcome, paint: Paint): string {
  const { id, path, recordLine, report } = outcome;
  const file = opening(path);
  const name = paint('bold', opening(id));
  if (report?.status !== 'ok') {
    const label = report ? 'skipped' : paint('red', 'error');
    const place = recordLine && !String(id).startsWith(path) ? ` in ${file}` : '';
    return `${name}${place}: ${label}: ${inert(whyUnchecked(outcome) ?? '')}\n\n`;
  }
  const findings = ranked(listed(report).sentences).map(
    (finding) => `${file}:${recordLine ?? finding.line}: ${printFinding(finding, paint)}\n\n`,
  );
  return findings.length > 0 ? `${name}  ${paint('dim', printDates(report))}\n\n${findings.join('')}` : '';
}

function printDates(report: FileReport): string {
  const isFromGit = report.sentences.some(({ writtenSource }) => writtenSource === 'git');
  return isFromGit ? describeDates(report).replace('Date unknown', 'Dated by git') : describeDates(report);
}

function printFinding(finding: FileSentence, paint: Paint): string {
  const { text, reason, suggestions } = finding;
  const claims = needsRecheck(finding) ? claimsToCheck(finding) : [];
  const rewording = reworded(finding);
  return [
    paint(fails(finding) ? 'red' : needsRecheck(finding) ? 'yellow' : 'cyan', standing(finding)),
    ...claims.map((claim) => `${paint('bold', inert(nameClaim(finding, claim)))}: ${inert(claim.note)}`),
    claims.length === 0 && needsRecheck(finding) && inert(reason),
    `${paint('dim', '│')} ${underlined(text, claims, paint)}`,
    rewording && `${paint('cyan', 'Reworded:')} ${inert(rewording)}`,
    ...suggestions.map(
      (suggestion) => `${paint('cyan', 'Suggestion:')} ${inert(describeSuggestion(text, suggestion))}`,
    ),
  ]
    .filter(Boolean)
    .join('\n    ');
}

function underlined(text: string, claims: readonly Span[], paint: Paint): string {
  let [marked, done] = ['', 0];
  for (const { start, end } of claims.toSorted((a, b) => a.start - b.start)) {
    marked += inert(text.slice(done, start)) + paint('underline', inert(text.slice(start, end)));
    done = end;
  }
  return marked + inert(text.slice(done));
}

/** A CI log is read from its end, and the findings above include many that fail nothing. */
function printFailures({ failures, totals }: Summary, paint: Paint): string {
  const rest = totals.failing - failures.length;
  return [
    paint('bold', 'These fail the check:'),
    ...failures.map((failure) => `  ${opening(failure)}`),
    ...(rest > 0 ? [`  and ${count(rest, 'other')}`] : []),
    'Update them, or accept them with a best-before-ignore comment or --write-baseline.\n\n',
  ].join('\n');
}

function printRanking(summary: Summary, paint: Paint): string {
  const rows = summary.stalest.map(
    ({ name, expired, sentences }) =>
      `${String(expired).padStart(7)}  ${percent(expired / sentences).padStart(5)}  ${inert(name)}\n`,
  );
  const heading = paint('bold', 'Expired  Share  Stalest documents');
  return summary.documents > 1 && rows.length > 0 ? `${heading}\n${rows.join('')}\n` : '';
}
