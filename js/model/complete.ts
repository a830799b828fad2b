// Fills in the optional fields of a caller's score, so that later stages need no defaults.
import { checkScore } from './check.js';
import { findLatestEnd, groupBySource } from './notes.js';
import { completeSource, DEFAULT_SOURCE } from './sources.js';
import { Timeline } from './timeline.js';
import type { CompleteScore, GivenNote, Note, Score, Transcription } from './types.js';

function isCompleteNote(note: GivenNote): note is Note {
  const { confidence, cents, release = 0, end } = note;
  return confidence !== undefined && cents !== undefined && release <= end;
}

function completeNote(note: GivenNote): Note {
  if (isCompleteNote(note)) return note;
  const { confidence = 1, cents = 0, release, end } = note;
  // A caller that shortens a note may leave its previous `release`, which is then after `end`.
  return {
    ...note,
    confidence,
    cents,
    ...(release !== undefined && { release: Math.min(release, end) }),
  };
}

/** Validates `score`, and fills in its notes and sources. The note order is unchanged. */
export function completeScore(score: Score): CompleteScore {
  checkScore(score);
  // A MIDI file needs at least one track, and sheet music at least one part.
  const sources = score.sources.length > 0 ? score.sources : [DEFAULT_SOURCE];
  const notesBySource = groupBySource(score.notes, sources.length);
  return {
    ...score,
    notes: score.notes.map(completeNote),
    sources: sources.map((source, index) => completeSource(source, notesBySource[index] ?? [])),
  };
}

/**
 * Converts a stored result, the output of `fromMidi()` or plain `{ notes, sources }` to a complete
 * `Transcription`. Missing fields get defaults, and no analysis runs.
 */
export function toResult(input: Score): Transcription {
  const score = completeScore(input);
  const {
    duration = findLatestEnd(score.notes),
    tuningCents = 0,
    warnings = [],
    swing = false,
    chords = [],
    pedal = [],
  } = score;
  return {
    ...score,
    version: 1,
    duration,
    tuningCents,
    warnings,
    ...new Timeline(score).toFields(),
    swing,
    chords,
    pedal,
  };
}
