// Helpers for lists of time intervals.
import { findFloorIndex } from '../support/statistics.js';
import { compareByStart } from './notes.js';
import type { Span } from './types.js';

/** Returns the union of `spans`, sorted by start. Spans that only touch stay separate. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of [...spans].sort(compareByStart)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** Returns a function that finds the span with `start <= seconds < end`, for disjoint, sorted `spans`. */
export function createSpanLookup(spans: Span[]): (seconds: number) => Span | undefined {
  const starts = spans.map(({ start }) => start);
  return (seconds) => {
    const span = spans[findFloorIndex(starts, seconds)];
    return span && span.start <= seconds && seconds < span.end ? span : undefined;
  };
}
