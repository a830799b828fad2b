/**
 * Wraps `load` so that it runs once, and later calls get the same promise whatever their arguments.
 * A rejection is not cached, so the next call retries.
 */
export function memoizeAsync<Args extends unknown[], Value>(
  load: (...args: Args) => Promise<Value>,
): (...args: Args) => Promise<Value> {
  let cached: Promise<Value> | undefined;
  return (...args) =>
    (cached ??= load(...args).catch((error: unknown) => {
      cached = undefined;
      throw error;
    }));
}
