// Maps a `Comparison` onto note colours and between its two time axes.
import type { Comparison, Note } from 'eigennote';
import { findFirstIndexFrom, interpolate } from './numbers.js';

export const STATUS_COLOURS = {
  correct: '#15803d',
  wrong: '#dc2626',
  missed: '#d97706',
  uncertain: '#64748b',
  skipped: '#a8adb8',
  extra: '#9333ea',
};

export type NoteStatus = keyof typeof STATUS_COLOURS;

type Alignment = Comparison['alignment'];

/** Two analyses of a recording give one note's onset within this tolerance. */
const ONSET_TOLERANCE_SECONDS = 0.05;

export function toReferenceTime(alignment: Alignment, seconds: number): number {
  return interpolate(alignment, 'time', 'referenceTime', seconds);
}

/** Returns when `referenceSeconds` was last played. A repeated passage was played several times. */
export function toPerformanceTime(alignment: Alignment, referenceSeconds: number): number {
  const index = alignment.findLastIndex(
    ({ referenceTime }, pointIndex) =>
      referenceTime <= referenceSeconds &&
      referenceSeconds < (alignment[pointIndex + 1]?.referenceTime ?? -Infinity),
  );
  const anchors = index < 0 ? alignment : alignment.slice(index, index + 2);
  return interpolate(anchors, 'referenceTime', 'time', referenceSeconds);
}

/** Returns the status of each of the performance's `notes`, where `comparison` has such a note. */
export function listPerformedStatuses(
  { matches, extraNotes }: Comparison,
  notes: Note[],
): (NoteStatus | undefined)[] {
  const performed = [
    ...matches.flatMap(({ note, status }) => (note ? [{ ...note, status }] : [])),
    ...extraNotes.map((note) => ({ ...note, status: 'extra' as const })),
  ].sort((a, b) => a.start - b.start);
  return notes.map(({ start, pitch }) => {
    const candidates = performed.slice(
      findFirstIndexFrom(performed, start - ONSET_TOLERANCE_SECONDS),
      findFirstIndexFrom(performed, start + ONSET_TOLERANCE_SECONDS),
    );
    return candidates.find((candidate) => candidate.pitch === pitch)?.status;
  });
}
