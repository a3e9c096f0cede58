/** Runs a task one at a time. All the calls made during a run share one more run, which starts when that one ends. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= running.then(() => {
      next = null;
      return task();
    });
    running = next.catch(() => {});
    return next;
  };
}
