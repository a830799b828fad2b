import type { ChordsAndFrets } from '#core';
import type { JobContext } from '../runtime/job-context.js';

/**
 * The worker job that detects chords and assigns frets. `performance` is from `packPerformance()`.
 * Returns row-major tables. The columns of `chords` are start beat, end beat, the fields of a
 * `ChordSymbol`, and confidence in per cent. Those of `frets` are note index, string (0 if the note
 * is unplayable) and fret. Those of `tunings`, which has a row for each string, are source index,
 * capo and pitch.
 */
export function findChordsAndStrings(
  { core }: JobContext,
  performance: Float64Array,
): ChordsAndFrets {
  return core.findChordsAndStrings(performance);
}
