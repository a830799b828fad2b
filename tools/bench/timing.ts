export async function measureSeconds(action: () => unknown): Promise<number> {
  const started = performance.now();
  await action();
  return (performance.now() - started) / 1000;
}

/** Returns each action's minimum time. Runs are interleaved, since machine speed drifts. */
export async function measureBestSeconds(
  roundCount: number,
  ...actions: (() => unknown)[]
): Promise<number[]> {
  const times = actions.map(() => Infinity);
  for (let round = 0; round < roundCount; round++) {
    for (const [index, action] of actions.entries())
      times[index] = Math.min(times[index] ?? Infinity, await measureSeconds(action));
  }
  return times;
}
