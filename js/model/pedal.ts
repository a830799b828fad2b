// A score has one `pedal` list for all its pianos. This module attributes it to each of them.
import { findFloorIndex } from '../support/statistics.js';
import { groupBySource } from './notes.js';
import { createSpanLookup, mergeSpans } from './spans.js';
import type { CompleteScore, Note, Span } from './types.js';

/** Returns the parts of the sorted `pedal` that sustain one of `notes` after its `release`. */
function selectSustainingSpans(pedal: Span[], notes: Note[]): Span[] {
  const findPedalSpan = createSpanLookup(pedal);
  const sustainedSpans = mergeSpans(
    notes.flatMap(({ end, release = end }) => {
      const pedalSpan = release < end ? findPedalSpan(release) : undefined;
      return pedalSpan ? [{ start: release, end: Math.min(end, pedalSpan.end) }] : [];
    }),
  );
  const noteEnds = Float64Array.from([-Infinity, ...notes.map(({ end }) => end)]).sort();
  return sustainedSpans.map(({ start, end }) => {
    // The pedal goes down at its stated time, unless it would then sustain an earlier note.
    const pedalStart = findPedalSpan(start)?.start ?? start;
    const previousEnd = noteEnds[findFloorIndex(noteEnds, start)] ?? -Infinity;
    return { start: previousEnd < pedalStart ? pedalStart : (previousEnd + start) / 2, end };
  });
}

/**
 * Returns each source's pedal, sorted by start. Only a piano has one, since in a mixed source it would
 * sustain the other instruments too. Of several pianos, each gets the intervals that sustain its own
 * notes. If the pedal sustains no note, it belongs to the first piano.
 */
export function splitPedalBySource({ notes, sources, pedal = [] }: CompleteScore): Span[][] {
  const mergedPedal = mergeSpans(pedal);
  const isPiano = sources.map(({ family }) => family === 'piano');
  const [firstPiano, lastPiano] = [isPiano.indexOf(true), isPiano.lastIndexOf(true)];
  if (firstPiano !== lastPiano) {
    const pedals = groupBySource(notes, sources.length).map((sourceNotes, index) =>
      isPiano[index] ? selectSustainingSpans(mergedPedal, sourceNotes) : [],
    );
    if (pedals.some((spans) => spans.length > 0)) return pedals;
  }
  return sources.map((_, index) => (index === firstPiano ? mergedPedal : []));
}
