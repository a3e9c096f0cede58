// Checks text that is on one of our own pages, with the engine that checks any other.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Depth } from '../../../engine/analyser.ts';
import { judgePage } from '../../../engine/check.ts';
import { createReport } from '../../../expiry/judge.ts';
import type { Analysis, CheckSettings, Report } from '../../../expiry/types.ts';
import { type Draft, type DraftReading, readDraft } from '../../../formats/draft.ts';
import { analyseInBatches } from '../../content/check/batches.ts';
import { createPause } from '../../content/pause.ts';
import { askWorker, messageOf } from '../../messages.ts';

export interface TextCheck {
  /** The text that was checked, which may since have been edited. */
  text: string;
  settings: CheckSettings;
  reading: DraftReading;
  report: Report;
}

export interface Checking {
  /** The last result stays until the next is in. */
  check: TextCheck | null;
  /** Whether that result is for the text and settings as they now are. */
  isCurrent: boolean;
  /** From 0 to 1. */
  progress: number;
  error: string | null;
}

interface TextToCheck {
  draft: Draft;
  settings: CheckSettings;
  /** Analyses by sentence, so that an edit costs only the sentences that it changed. */
  known: Map<string, Analysis>;
  signal: AbortSignal;
  onProgress(share: number): void;
}

async function checkText({ draft, settings, known, signal, onProgress }: TextToCheck): Promise<TextCheck> {
  const pause = createPause(signal);
  const reading = await readDraft(draft);
  const texts = reading.page.sentences.map(({ text }) => text);
  const analyses = texts.map((text) => known.get(text));
  let done = analyses.filter(Boolean).length;
  const analyse = async (batch: string[], depth: Depth): Promise<(Analysis | null)[]> => {
    const results = await askWorker('analyse', batch, depth);
    for (const [place, analysis] of results.entries()) if (analysis) known.set(batch[place] ?? '', analysis);
    return results;
  };
  for await (const size of analyseInBatches(texts, analyses, { analyse, firstVisible: () => 0 })) {
    await pause();
    done += size;
    onProgress(done / texts.length);
  }

  const sentences = await judgePage(reading.page, analyses as Analysis[], settings, { pause });
  return { text: draft.text, settings, reading, report: createReport(reading.page, sentences, settings) };
}

/** A result is never shown for a draft with another `id`. */
export function useCheck({ id, ...draft }: Draft & { id?: string }, settings: CheckSettings, delayMs = 0): Checking {
  const { today, published, sensitivity, dateStyle } = settings;
  const inputs = [id, draft.text, draft.format, draft.file, today, published, sensitivity, dateStyle];
  const { current: known } = useRef(new Map<string, Analysis>());
  const [progress, onProgress] = useState(0);
  const [stored, setLast] = useState<Pick<Checking, 'check' | 'error'> & { inputs: unknown[] }>();

  useLayoutEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    const timer = setTimeout(async () => {
      const outcome = await checkText({ draft, settings, known, signal, onProgress }).then(
        (check) => ({ check, error: null }),
        (error: unknown) => ({ check: null, error: messageOf(error) }),
      );
      if (!signal.aborted) setLast({ ...outcome, inputs });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      ending.abort();
    };
  }, inputs);

  const last = stored?.inputs[0] === id ? stored : undefined;
  const isCurrent = last?.inputs.every((input, place) => input === inputs[place]) ?? false;
  return { check: last?.check ?? null, error: last?.error ?? null, isCurrent, progress };
}
