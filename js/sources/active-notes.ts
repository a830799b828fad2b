// Selects the notes that one segment of a recording needs.
import { shiftNote, type DetectedNote } from '../model/detected-notes.js';
import { findFloorIndex } from '../support/statistics.js';

/** Exceeds the time for which the core models a note before its start and after its end. */
const MARGIN_SECONDS = 1;

/**
 * Returns a function that lists, in order, the indices of the notes that are active within
 * `MARGIN_SECONDS` of a range in seconds. `notes` are sorted by start.
 */
export function createActiveNoteLookup(
  notes: DetectedNote[],
): (start: number, end: number) => number[] {
  let maxEnd = -Infinity;
  const cumulativeMaxEnds = notes.map(({ end }) => (maxEnd = Math.max(maxEnd, end)));
  return (start, end) => {
    const indices: number[] = [];
    const first = Math.max(0, findFloorIndex(cumulativeMaxEnds, start - MARGIN_SECONDS));
    for (let index = first; (notes[index]?.start ?? Infinity) < end + MARGIN_SECONDS; index++) {
      if ((notes[index]?.end ?? 0) > start - MARGIN_SECONDS) indices.push(index);
    }
    return indices;
  };
}

/** Returns copies of the notes at `indices`, with times relative to `originSeconds`. */
export function selectRelativeNotes(
  notes: DetectedNote[],
  indices: number[],
  originSeconds: number,
): DetectedNote[] {
  return indices.map((index) => shiftNote(notes[index] as DetectedNote, -originSeconds));
}
