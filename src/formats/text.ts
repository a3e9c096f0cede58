import { readText } from '../page/text.ts';
import { placeSentences } from './reading/layout.ts';
import { createLineFinder, linesOf } from './reading/lines.ts';
import { sourceFormat } from './source-format.ts';
import type { Reading } from './types.ts';

function readPlainText(text: string): Reading {
  const reading = readText(text);
  const lineAt = createLineFinder(text);
  return {
    ...placeSentences(reading, { paragraphs: reading.paragraphs, code: [], fixed: [] }),
    text,
    lines: reading.spans.map((span) => linesOf(span, lineAt)),
    ignored: reading.spans.map(() => false),
    codeBlocks: [],
  };
}

export const format = sourceFormat(readPlainText);
