import type { Pause } from '../../page/content/walk.ts';

const SLICE_MS = 8;

/** A message, unlike a timer, isn't held up in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Await the result often in a long job. It gives the page its turn after each slice, and throws once aborted. */
export function createPause(signal: AbortSignal): Pause {
  // The first pause always yields, as the task that it is in may also have compiled the script.
  let sliceStart = Number.NEGATIVE_INFINITY;
  return async () => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal.throwIfAborted();
  };
}

const OVERTAKEN = Symbol();

/** Runs a job, which ends quietly at its next pause once it has been overtaken. */
export function unlessOvertaken(
  pause: Pause,
  isOvertaken: () => boolean,
  job: (pause: Pause) => Promise<void>,
): Promise<void> {
  const pauseOrEnd = async (): Promise<void> => {
    await pause();
    if (isOvertaken()) throw OVERTAKEN;
  };
  return job(pauseOrEnd).catch((reason) => (reason === OVERTAKEN ? undefined : Promise.reject(reason)));
}
