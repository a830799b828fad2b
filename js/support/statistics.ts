/** The value that `fraction` (0 to 1) of `values` lie below, with no interpolation. 0 if empty. */
export function computeQuantile(values: number[], fraction: number): number {
  const index = Math.min(Math.floor(fraction * values.length), values.length - 1);
  return Float64Array.from(values).sort()[index] ?? 0;
}

/** The upper median, or 0 if `values` is empty. */
export function computeMedian(values: number[]): number {
  return computeQuantile(values, 0.5);
}

/** The most frequent value. Of equally frequent values, it is the first. */
export function findMostFrequent<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Binary search for the last index with `ascending[index] <= value`. 0 if there is none. */
export function findFloorIndex(ascending: ArrayLike<number>, value: number): number {
  let [low, high] = [0, ascending.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ascending[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
