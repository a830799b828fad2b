// Conversions between the core's notes and the public `Note`.
import type { Note as CoreNote } from '#core';
import { compareByStartThenPitch, roundSeconds } from './notes.js';
import type { CompleteScore, Note } from './types.js';

/** A note in the core's representation, with the fields that only later stages need. */
export type DetectedNote = Omit<CoreNote, 'bend'> & {
  bend?: ArrayLike<number>;
  reportedAt?: number;
};

/** Indices into `DetectedNote.families`. Mirrors `Family` in the core. */
export const FAMILY_INDICES = { piano: 0, plucked: 1, sustained: 2, sung: 3 } as const;

/** Copies a note from another thread. A structured clone uses nearly twice the memory of the copy. */
export function compactNote(note: DetectedNote): DetectedNote {
  const { start, end, release, pitch, velocity, confidence, source, tuningCents } = note;
  const { cents, bend, reportedAt } = note;
  const families: DetectedNote['families'] = [...note.families];
  return {
    start,
    end,
    release,
    pitch,
    velocity,
    confidence,
    source,
    tuningCents,
    cents,
    bend,
    families,
    reportedAt,
  };
}

/** Returns a copy of `note` that is `seconds` later. */
export function shiftNote(note: DetectedNote, seconds: number): DetectedNote {
  const { start, end, release } = note;
  return { ...note, start: start + seconds, end: end + seconds, release: release + seconds };
}

/** Properties of the full recording. A stream has none of them. */
export interface RecordingProperties {
  /** Seconds. Notes are clipped to it. */
  duration?: number;
  /** By source index. Where it is undefined, each note's own family probabilities decide. */
  isPiano?: (boolean | undefined)[];
  tuningCents?: number;
}

/** Rounds a note to its public form. Only piano notes have `release`, and they never have `bend`. */
export function toPublicNote(note: DetectedNote, recording: RecordingProperties = {}): Note {
  const { duration = Infinity, tuningCents = 0 } = recording;
  const isPiano = recording.isPiano?.[note.source] ?? note.families[FAMILY_INDICES.piano] > 0.5;
  const { pitch, velocity, source, reportedAt } = note;
  const result: Note = {
    start: roundSeconds(note.start),
    end: Math.min(duration, roundSeconds(note.end)),
    pitch,
    // Adding 0 converts -0 to 0.
    cents: Math.round(note.tuningCents + note.cents - tuningCents) + 0,
    velocity,
    confidence: Math.round(note.confidence * 1e3) / 1e3,
    source,
  };
  if (isPiano) result.release = Math.min(result.end, roundSeconds(note.release));
  else if (note.bend) result.bend = Array.from(note.bend, (cents) => Math.round(cents) + 0);
  if (reportedAt !== undefined) result.reportedAt = reportedAt;
  return result;
}

/** Converts notes to their public form, sorted by start and then pitch. */
export function toPublicNotes(notes: DetectedNote[], recording?: RecordingProperties): Note[] {
  return notes.map((note) => toPublicNote(note, recording)).sort(compareByStartThenPitch);
}

/** Returns the notes that are not drums, in the core's order. */
export function selectPitchedNotes({ notes, sources }: CompleteScore): Note[] {
  return notes
    .filter(({ source }) => sources[source]?.role !== 'drums')
    .sort(compareByStartThenPitch);
}

export function toDetectedNote(note: Note, sources: CompleteScore['sources']): DetectedNote {
  const { start, end, release = end, pitch, cents, velocity, confidence, source, bend } = note;
  return {
    start,
    end,
    release,
    pitch,
    cents,
    velocity,
    confidence,
    source,
    bend,
    families: [Number(sources[source]?.family === 'piano'), 0, 0, 0],
    tuningCents: 0,
  };
}

/** Converts public notes to the core's form and order. Drum notes are unpitched, and are omitted. */
export function toDetectedNotes(score: CompleteScore): DetectedNote[] {
  return selectPitchedNotes(score).map((note) => toDetectedNote(note, score.sources));
}
