import { toPublicNotes, type DetectedNote } from '../model/detected-notes.js';
import { compareByStartThenPitch } from '../model/notes.js';
import type { Analysis, Note, Transcription } from '../model/types.js';
import { findFloorIndex } from '../support/statistics.js';

/** Onsets of one pitch that are this close are the same note, detected by both trackers. */
const DUPLICATE_TOLERANCE_SECONDS = 0.06;

/** The number of notes that are searched on each side of a time. No chord has more. */
const SEARCH_RADIUS_NOTES = 24;

type Onset = Pick<Note, 'start' | 'pitch'>;

/** One second has the same weight as one semitone. */
function computeDistance(a: Onset, b: Onset): number {
  return Math.abs(a.start - b.start) + Math.abs(a.pitch - b.pitch);
}

/** Returns a function that finds the element of `notes` nearest to its argument. */
function createNearestFinder<Item extends Onset>(notes: Item[]): (note: Onset) => Item | undefined {
  const sorted = [...notes].sort(compareByStartThenPitch);
  const starts = sorted.map(({ start }) => start);
  return (note) => {
    const index = findFloorIndex(starts, note.start);
    return sorted
      .slice(Math.max(0, index - SEARCH_RADIUS_NOTES), index + SEARCH_RADIUS_NOTES)
      .sort((a, b) => computeDistance(a, note) - computeDistance(b, note))[0];
  };
}

/**
 * Returns the result's notes, and those of `lowConfidenceNotes` that do not duplicate one. Each of
 * those gets the source of the nearest of `allNotes`, the notes before source assignment. It is
 * omitted if that note belongs to an instrument that is not in the result.
 */
export function buildCandidates(
  { notes, sources, duration, tuningCents }: Transcription,
  lowConfidenceNotes: DetectedNote[],
  allNotes: DetectedNote[],
  isPiano: (boolean | undefined)[],
): Analysis['candidates'] {
  const findIncluded = createNearestFinder(
    notes.filter(({ source }) => sources[source]?.role !== 'drums'),
  );
  const isIncluded = (note: Onset): boolean => {
    const nearest = findIncluded(note);
    return nearest !== undefined && computeDistance(nearest, note) < DUPLICATE_TOLERANCE_SECONDS;
  };
  const findExcluded = createNearestFinder(
    toPublicNotes(allNotes).filter((note) => !isIncluded(note)),
  );
  const extraNotes = lowConfidenceNotes.flatMap((note) => {
    const [included, excluded] = [findIncluded(note), findExcluded(note)];
    const isNearerExcluded =
      excluded && (!included || computeDistance(excluded, note) < computeDistance(included, note));
    return isIncluded(note) || isNearerExcluded ? [] : [{ ...note, source: included?.source ?? 0 }];
  });
  const lowConfidenceCandidates = toPublicNotes(extraNotes, { duration, isPiano, tuningCents }).map(
    (note) => ({ ...note, faint: true as const }),
  );
  return [...notes, ...lowConfidenceCandidates].sort(compareByStartThenPitch);
}
