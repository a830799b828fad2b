import type { Span } from 'eigennote';
import { findFirstIndexFrom } from '../../js/elements/numbers.js';

const MIN_PRESS_SECONDS = 0.05;

/** Returns the press in `pedal` that contains `seconds`, if any. */
export function findPedalPress(pedal: Span[], seconds: number): Span | undefined {
  const press = pedal[findFirstIndexFrom(pedal, seconds + Number.EPSILON * (1 + seconds)) - 1];
  return press && seconds < press.end ? press : undefined;
}

/** Returns the time at which a piano note stops sounding if its key is released at `release`. */
export function getDampingTime(pedal: Span[], release: number): number {
  return findPedalPress(pedal, release)?.end ?? release;
}

/**
 * Replaces `oldPress` with `newPress`, either of which is optional, and merges overlapping presses.
 */
export function replacePress(
  pedal: Span[],
  oldPress: Span | undefined,
  newPress: Span | undefined,
): Span[] {
  const others = pedal.filter((press) => press !== oldPress);
  if (!newPress) return others;
  const start = Math.max(0, newPress.start);
  const end = Math.max(start + MIN_PRESS_SECONDS, newPress.end);
  const overlapping = others.filter((press) => press.start <= end && press.end >= start);
  const merged = {
    start: Math.min(start, overlapping[0]?.start ?? start),
    end: Math.max(end, overlapping.at(-1)?.end ?? end),
  };
  return [...others.filter((press) => !overlapping.includes(press)), merged].sort(
    (a, b) => a.start - b.start,
  );
}
