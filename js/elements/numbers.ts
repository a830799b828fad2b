import type { Span } from 'eigennote';

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Returns the index of the first span with `start >= seconds`. `spans` must be sorted by start. */
export function findFirstIndexFrom(spans: readonly Span[], seconds: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? 0) < seconds) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Maps `value` from the coordinate `from` to the coordinate `to`, linearly between `anchors`. */
export function interpolate<Axis extends string>(
  anchors: readonly Record<NoInfer<Axis>, number>[],
  from: Axis,
  to: Axis,
  value: number,
): number {
  const index = Math.max(
    0,
    anchors.findLastIndex((anchor) => anchor[from] <= value),
  );
  const [before, after] = [anchors[index], anchors[index + 1]];
  if (!before || !after || value <= before[from]) return before?.[to] ?? 0;
  return (
    before[to] + ((value - before[from]) / (after[from] - before[from])) * (after[to] - before[to])
  );
}
