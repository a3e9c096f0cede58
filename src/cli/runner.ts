// Where tasks run. A worker has to load the models again, so a small job stays on this thread.
import { availableParallelism, totalmem } from 'node:os';
import type { Tinypool } from 'tinypool';
import { lazy } from '../lazy.ts';
import type { Job, JobResult } from './job.ts';

export interface Runner {
  /** How many tasks to hand over ahead of the one awaited: enough that a slow one doesn't idle the other workers. */
  window: number;
  run(task: Job): Promise<JobResult>;
  close(): Promise<void>;
}

/** Bytes of text that take about as long to check as a worker takes to start. */
const WORTH_WORKERS = 60_000;
/** Most of a web page is markup. */
const PROSE_SHARE_OF_HTML = 0.15;
const TASKS_PER_JOB = 8;
const MEMORY_PER_WORKER = 500e6;

/** `jobs` is the user's own choice, which holds however little work there is. */
export function createRunner(jobs: number | undefined): Runner {
  const threads = jobs ?? affordableThreads();
  const seen = { tasks: 0, bytes: 0 };
  const wantsWorkers = (): boolean =>
    threads > 1 && seen.tasks > 1 && (jobs !== undefined || seen.bytes > WORTH_WORKERS);

  let pool: Tinypool | undefined;
  const startPool = lazy(async () => {
    const { Tinypool } = await import('tinypool');
    const filename = new URL(/* @vite-ignore */ 'job.js', import.meta.url).href;
    // Tinypool's default is to stop a worker as soon as it is idle.
    pool = new Tinypool({ filename, minThreads: 1, maxThreads: threads, idleTimeout: 60_000 });
    return pool;
  });
  const loaded = import('./job.ts');
  const runHere = async (task: Job): Promise<JobResult> => (await loaded).default(task);
  const runThere = async (task: Job): Promise<JobResult> =>
    (await startPool()).run(task).catch(({ message }: Error) => {
      const error = `The worker that was checking this document stopped: ${message}`;
      return runHere({ ...task, source: { ...task.source, error } });
    });

  let turn: Promise<unknown> = loaded;
  return {
    window: threads * TASKS_PER_JOB,
    async run(task) {
      const { source } = task;
      seen.tasks++;
      if ('bytes' in source) seen.bytes += source.bytes.length * (source.format === 'html' ? PROSE_SHARE_OF_HTML : 1);
      // Each task is placed when its turn comes, by which time more of the input has been seen.
      const here = turn.then(() => (wantsWorkers() ? null : runHere(task)));
      turn = here;
      return (await here) ?? runThere(task);
    },
    close: async () => pool?.destroy(),
  };
}

/** A container often sees all of its host's cores and little of its memory. */
function affordableThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / MEMORY_PER_WORKER)));
}
