// The two lists of a checked draft.

import { isPartialDate } from '../../calendar/index.ts';
import { needsRecheck } from '../../engine/findings.ts';
import type { SentenceReport } from '../../expiry/types.ts';
import { reworded } from '../../formats/export/findings.ts';
import type { Rewrite } from '../../rewrites/types.ts';
import { quotedAt } from '../../text/quotes.ts';
import type { Span } from '../../text/span.ts';
import type { TimeExpression } from '../../time/types.ts';
import { fold } from '../../time/words.ts';
import type { TextCheck } from '../ui/hooks/use-check.ts';

export interface Task {
  /** What `settled` knows it by. */
  key: string;
  sentence: SentenceReport;
  /** Where the sentence stands in the draft. */
  span: Span;
}

export interface DateTask extends Task {
  rewrite: Rewrite;
  /** The rewrite in the draft's offsets, or null if it has to be made by hand. */
  edit: Rewrite | null;
}

export interface QuotedTask extends Task {
  times: TimeExpression[];
}

export interface Tasks {
  facts: Task[];
  dates: DateTask[];
  /** Relative dates in quotations. They are pointed out and never changed. */
  quoted: QuotedTask[];
}

const isRelative = ({ type, text, value }: TimeExpression): boolean =>
  (type === 'DATE' || type === 'TIME') && isPartialDate(value.slice(0, 4)) && !/\d{4}/.test(text);

/** Made from the sentence with all its rewrites applied, so that accepting one leaves the keys of the others alone. */
function rewriteKey(sentence: SentenceReport, { replacement }: Rewrite): string {
  return `${replacement}\n${reworded(sentence)}`;
}

export function listTasks({ reading, report }: Pick<TextCheck, 'reading' | 'report'>): Tasks {
  const tasks: Tasks = { facts: [], dates: [], quoted: [] };
  for (const [index, sentence] of report.sentences.entries()) {
    const span = reading.spans[index];
    if (!span) continue;
    const { text, rewrites } = sentence;
    const task = { key: text, sentence, span };
    if (needsRecheck(sentence)) tasks.facts.push(task);
    for (const rewrite of rewrites) {
      const place = reading.locate(index, rewrite);
      const edit = place && { ...place, replacement: rewrite.replacement };
      tasks.dates.push({ ...task, key: rewriteKey(sentence, rewrite), rewrite, edit });
    }
    const relative = sentence.times.filter(isRelative);
    if (relative.length === 0) continue;
    const isQuoted = quotedAt(fold(text), reading.page.sentences[index]?.quoted ?? false);
    const times = relative.filter(({ start }) => isQuoted(start));
    if (times.length > 0) tasks.quoted.push({ ...task, times });
  }
  return tasks;
}

/** The report without what the writer has settled, for export. */
export function unsettled(sentences: readonly SentenceReport[], settled: ReadonlySet<string>): SentenceReport[] {
  return sentences.flatMap((sentence) => {
    const rewrites = sentence.rewrites.filter((rewrite) => !settled.has(rewriteKey(sentence, rewrite)));
    return settled.has(sentence.text) && rewrites.length === 0 ? [] : [{ ...sentence, rewrites }];
  });
}
