import Papa from 'papaparse';
import { printable } from '../escape.ts';
import { describeSuggestion, type Exportable, findingsOf, namedClaims, reworded } from './findings.ts';
import { createLinker } from './link.ts';

/** New columns go at the end, as scripts may count them. */
const COLUMNS = [
  'document',
  'line',
  'verdict',
  'confidence',
  'sentence',
  'reason',
  'written_on',
  'written_basis',
  'expires_on',
  'reworded',
  'link',
  'kind',
  'words',
  'note',
  'priority',
  'other_claims',
  'suggestions',
] as const;

export type CsvRow = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** Without the byte-order mark, Excel reads UTF-8 in a local code page. */
export const CSV_HEADER = `\ufeff${COLUMNS.join(',')}\r\n`;

/** Where a formula could start: in the cell, or after a semicolon, at which Excel splits rows in much of Europe. */
const FORMULA_START = /(?<=^|;)(?=[\s"]{0,20}[=+\-@＝＋－＠])/g;

export function toCsv(report: Exportable): string {
  return CSV_HEADER + csvLines(csvRows(report));
}

export function csvRows(report: Exportable): CsvRow[] {
  const linkTo = createLinker(report);
  return findingsOf(report).map((sentence) => {
    const [claim, ...others] = namedClaims(sentence);
    return {
      document: report.id ?? report.title ?? report.url,
      line: sentence.line,
      verdict: sentence.verdict,
      confidence: Number(sentence.confidence.toFixed(2)),
      sentence: sentence.text,
      reason: sentence.reason,
      written_on: sentence.writtenOn,
      written_basis: sentence.writtenBasis,
      expires_on: sentence.expiresOn,
      reworded: reworded(sentence),
      link: linkTo(sentence),
      ...claim,
      priority: Number(sentence.priority.toFixed(2)),
      other_claims: others.map(({ kind, words, note }) => `${kind} “${words}”: ${note}`).join(' | '),
      suggestions: sentence.suggestions.map((one) => describeSuggestion(sentence.text, one)).join(' | '),
    };
  });
}

export function csvLines(rows: readonly CsvRow[]): string {
  if (rows.length === 0) return '';
  const cells = rows.map((row) =>
    COLUMNS.map((column) => row[column]).map((cell) =>
      typeof cell === 'string' ? printable(cell).replace(FORMULA_START, "'") : cell,
    ),
  );
  return `${Papa.unparse(cells)}\r\n`;
}
