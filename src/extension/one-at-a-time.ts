/** Makes each call wait for the one before it to end, well or badly. */
export function oneAtATime<Args extends unknown[], Result>(
  task: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (...args) => {
    const result = last.then(() => task(...args));
    last = result.catch(() => {});
    return result;
  };
}
