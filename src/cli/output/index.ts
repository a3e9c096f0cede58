import type { Outcome } from '../outcome.ts';
import type { Summary } from '../summary.ts';

export const OUTPUT_FORMATS = ['readable', 'jsonl', 'csv', 'markdown', 'sarif', 'github'] as const;

export interface OutputOptions {
  format: (typeof OUTPUT_FORMATS)[number];
  colour: boolean;
  /** The run fails on findings, so it ends by naming them. */
  isGate: boolean;
}

export interface Printer {
  header?: string;
  /** A long report comes in parts, so that it is never held as one string. */
  document(outcome: Outcome): string | Generator<string>;
  /** Goes between the documents that print anything. */
  separator?: string;
  summary?(summary: Summary): string;
}

export async function loadPrinter(options: OutputOptions): Promise<Printer> {
  switch (options.format) {
    case 'readable':
      return (await import('./readable.ts')).readablePrinter(options);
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

/** UTF-8 is half the size of most of these strings, and lies outside the heap. */
export function toBytes(printed: ReturnType<Printer['document']>): Uint8Array {
  return Buffer.concat(Array.from(typeof printed === 'string' ? [printed] : printed, (part) => Buffer.from(part)));
}
