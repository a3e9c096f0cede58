// Where jobs run. A worker has to load the models again, so a small run stays in this process.
import { availableParallelism, totalmem } from 'node:os';
import type { Tinypool } from 'tinypool';
import { lazy } from '../lazy.ts';
import { type Source, sizeOf } from './input/sources.ts';
import type { Job, JobResult } from './job.ts';

export interface Runner {
  /** How many jobs to hand over ahead of the one awaited: enough that a slow one doesn't idle the other workers. */
  window: number;
  run(job: Job): Promise<JobResult>;
  /** Holds back the next document while those in hand take too much memory. */
  pace(sources: AsyncIterable<Source>): AsyncIterable<Source>;
  close(): Promise<void>;
}

/** Bytes of text that take about as long to check as a worker takes to start. */
const WORTH_WORKERS = 100_000;
/** Most of a web page is markup. */
const PROSE_SHARE_OF_HTML = 0.15;
const TASKS_PER_JOB = 8;
const MEMORY_PER_WORKER = 500e6;
/** A worker is a process with its own small heap, so the worst that a document can do is to stop that one. */
const WORKER_FLAGS = ['--max-old-space-size=330', '--max-semi-space-size=8'];
/** A document over this size always goes to a worker. A Word file is a zip, so it may hold far more than it seems. */
const LARGE = { html: 2e6, jsonl: 2e6, docx: 2e4, markdown: 5e5, rst: 5e5, asciidoc: 5e5, text: 5e5 };
const MOST_BYTES_IN_HAND = 30e6;
const STOPPED = `Checking it stopped a worker, probably by needing more than ${MEMORY_PER_WORKER / 1e6} MB. Split it up.`;

/** `jobs` is the user's own choice, which holds however little work there is. */
export function createRunner(jobs: number | undefined): Runner {
  const workers = jobs ?? affordableWorkers();
  const seen = { jobs: 0, prose: 0, isLarge: false };
  const wantsWorkers = (): boolean =>
    seen.isLarge || (workers > 1 && seen.jobs > 1 && (jobs !== undefined || seen.prose > WORTH_WORKERS));

  let pool: Tinypool | undefined;
  const startPool = lazy(async () => {
    const { Tinypool } = await import('tinypool');
    pool = new Tinypool({
      filename: new URL(/* @vite-ignore */ 'job.js', import.meta.url).href,
      runtime: 'child_process',
      serialization: 'advanced',
      execArgv: WORKER_FLAGS,
      minThreads: 1,
      maxThreads: workers,
      // The default is to stop a worker as soon as it is idle.
      idleTimeout: 60_000,
    });
    return pool;
  });
  const loadJob = lazy(() => import('./job.ts'));
  const runHere = async (job: Job): Promise<JobResult> => (await loadJob()).default(job);
  const runThere = async (job: Job): Promise<JobResult> =>
    (await startPool()).run(job).catch(() => runHere({ ...job, source: { ...job.source, error: STOPPED } }));

  let turn: Promise<unknown> = loadJob();
  const inHand = new Map<Promise<unknown>, number>();
  return {
    window: workers * TASKS_PER_JOB,
    run(job) {
      const { source } = job;
      const format = 'format' in source ? source.format : null;
      seen.jobs++;
      seen.prose += sizeOf(source) * (format === 'html' ? PROSE_SHARE_OF_HTML : 1);
      seen.isLarge ||= format !== null && sizeOf(source) > LARGE[format];
      // Each job is placed when its turn comes, by which time more of the input has been seen.
      const here = turn.then(() => (wantsWorkers() ? null : runHere(job)));
      turn = here;
      const result = here.then((done) => done ?? runThere(job)).finally(() => inHand.delete(result));
      inHand.set(result, sizeOf(source));
      return result;
    },
    async *pace(sources) {
      for await (const source of sources) {
        while ([...inHand.values()].reduce((sum, size) => sum + size, 0) > MOST_BYTES_IN_HAND) {
          await Promise.race(inHand.keys());
        }
        yield source;
      }
    },
    close: async () => pool?.destroy(),
  };
}

/** A container often sees all of its host's cores and little of its memory. */
function affordableWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / MEMORY_PER_WORKER)));
}
