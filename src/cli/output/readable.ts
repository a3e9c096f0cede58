// `path:line:` opens each finding, which editors and terminals turn into a link.
import { styleText } from 'node:util';
import { isFinding, needsRecheck, statusOf } from '../../engine/findings.ts';
import { printable } from '../../formats/escape.ts';
import { describeDates, type PlacedSentence, reworded } from '../../formats/export/findings.ts';
import { type Outcome, whyUnchecked } from '../outcome.ts';
import { percent, type Summary } from '../summary.ts';
import type { Printer } from './index.ts';

type Paint = (style: 'bold' | 'dim' | 'red' | 'yellow' | 'cyan', text: string) => string;

export function readablePrinter(colour: boolean): Printer {
  // A worker's own output is never a terminal, so the choice is made for it.
  const paint: Paint = (style, text) => (colour ? styleText(style, text, { validateStream: false }) : text);
  return { document: (outcome) => printDocument(outcome, paint), summary: (summary) => printSummary(summary, paint) };
}

function printDocument(outcome: Outcome, paint: Paint): string {
  const { id, path, recordLine, report } = outcome;
  const file = printable(path);
  const name = paint('bold', printable(String(id)));
  if (report?.status !== 'ok') {
    const label = report ? 'skipped' : paint('red', 'error');
    const place = recordLine && !String(id).startsWith(path) ? ` in ${file}` : '';
    return `${name}${place}: ${label}: ${printable(whyUnchecked(outcome) ?? '')}\n\n`;
  }
  const findings = report.sentences
    .filter(isFinding)
    .map((sentence) => `${file}:${recordLine ?? sentence.line}: ${printFinding(sentence, paint)}\n`);
  return findings.length > 0 ? `${name}  ${paint('dim', describeDates(report))}\n\n${findings.join('')}` : '';
}

function printFinding(sentence: PlacedSentence, paint: Paint): string {
  const { text, verdict, confidence, reason } = sentence;
  const label = statusOf(sentence);
  const heading =
    verdict === 'expired'
      ? paint('red', `${label} (${percent(confidence)})`)
      : paint(needsRecheck(sentence) ? 'yellow' : 'cyan', label);
  const rewording = reworded(sentence);
  return [
    `${heading}\n    ${printable(text)}\n`,
    needsRecheck(sentence) ? `    ${paint('dim', printable(reason))}\n` : '',
    rewording ? `    ${paint('cyan', 'Reworded:')} ${printable(rewording)}\n` : '',
  ].join('');
}

function printSummary(summary: Summary, paint: Paint): string {
  const rows = summary.stalest.map(
    ({ name, expired, sentences }) =>
      `${String(expired).padStart(7)}  ${percent(expired / sentences).padStart(5)}  ${printable(name)}\n`,
  );
  const heading = paint('bold', 'Expired  Share  Stalest documents');
  const ranking = summary.documents > 1 && rows.length > 0 ? `${heading}\n${rows.join('')}\n` : '';
  return `${ranking}${summary.describe()}\n`;
}
