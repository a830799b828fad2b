import type { Note } from '../model/types.js';

/**
 * - `correct`: the note was played.
 * - `wrong`: a nearby pitch was played instead.
 * - `missed`: the note was not played.
 * - `uncertain`: the audio shows neither that it was played nor that it was not.
 * - `skipped`: its passage, or its hand or part, was not attempted. Drum notes are always skipped.
 */
export type MatchStatus = 'correct' | 'wrong' | 'missed' | 'uncertain' | 'skipped';

export interface NoteMatch {
  status: MatchStatus;
  /** The performed note, if the status is `correct` or `wrong`. */
  note?: Note;
  /** With `note`: its onset minus the time that the player's local tempo predicts. Positive is late. */
  timingErrorSeconds?: number;
  /** With a correct `note`: its offset from the reference's pitch at A = 440 Hz, ignoring octaves. */
  cents?: number;
}

export interface AlignmentPoint {
  /** Seconds in the performance. */
  time: number;
  /** Seconds in the reference. */
  referenceTime: number;
}

export interface BarTempo {
  /** The bar's number in `listBars(reference)`. */
  number: number;
  /** Seconds in the performance. */
  start: number;
  end: number;
  /** Felt beats per minute, as performed. */
  tempo: number;
  /** Felt beats per minute, in the reference. */
  referenceTempo: number;
}

export interface Comparison {
  version: 1;
  /** One for each note of the reference, in its order. Of a repeated passage, the last attempt counts. */
  matches: NoteMatch[];
  /** The performed notes that are not in the reference, by start. */
  extraNotes: Note[];
  /** By `time`. `referenceTime` decreases where the player went back. */
  alignment: AlignmentPoint[];
  /** The bars that were played, by number. */
  bars: BarTempo[];
  /** The performance's offset from the reference in semitones: a multiple of 12. */
  transposition: number;
}

/** A `NoteEvent` of `listen()`, or a MIDI keyboard's note-on. */
export interface NoteOn {
  /** Seconds, on any clock. */
  time: number;
  /** A MIDI note number. */
  pitch: number;
  /** 0 to 1. The default is 1. */
  confidence?: number;
}

export interface ScorePosition {
  /** The start of the reference's chord that was played last, in seconds. */
  referenceTime: number;
  /** The bar's number in `listBars(reference)`. */
  bar: number;
  /** The felt beat in that bar, from 1. It is fractional between beats. */
  beat: number;
  /** The probability, from 0 to 1, that the player is at or next to this chord. */
  confidence: number;
}

export interface ScoreFollower {
  /** Takes the next note-on, and returns the position after it. */
  push(noteOn: NoteOn): ScorePosition;
}
