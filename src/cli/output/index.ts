import type { Outcome } from '../outcome.ts';
import type { Summary } from '../summary.ts';

export const OUTPUT_FORMATS = ['readable', 'jsonl', 'csv', 'markdown', 'sarif', 'github'] as const;

export interface OutputOptions {
  format: (typeof OUTPUT_FORMATS)[number];
  colour: boolean;
}

export interface Printer {
  header?: string;
  document(outcome: Outcome): string;
  /** Goes between the documents that print anything. */
  separator?: string;
  summary?(summary: Summary): string;
}

export async function loadPrinter({ format, colour }: OutputOptions): Promise<Printer> {
  switch (format) {
    case 'readable':
      return (await import('./readable.ts')).readablePrinter(colour);
    case 'jsonl':
      return (await import('./jsonl.ts')).jsonlPrinter;
    case 'csv':
      return (await import('./csv.ts')).csvPrinter;
    case 'markdown':
      return (await import('./markdown.ts')).markdownPrinter;
    case 'sarif':
      return (await import('./sarif.ts')).sarifPrinter;
    case 'github':
      return (await import('./github.ts')).githubPrinter;
  }
}
