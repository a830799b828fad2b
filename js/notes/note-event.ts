import { toPublicNote, type DetectedNote } from '../model/detected-notes.js';

export interface NoteEvent {
  /** When the note started or ended, in seconds. It is not the time of detection. */
  time: number;
  pitch: number;
  /** The offset from `pitch` at A = 440 Hz: at the start, or for a note-off, over the full note. */
  cents: number;
  velocity: number;
  confidence: number;
}

export function toNoteEvent(note: DetectedNote, time: number): NoteEvent {
  const { pitch, cents, velocity, confidence } = toPublicNote(note);
  return { time, pitch, cents, velocity, confidence };
}
