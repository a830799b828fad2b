// The messages between the capture worklet, the listening worker and the page.
import type { NoteEvent } from '../notes/note-event.js';
import type { PitchEvent } from '../pitch/types.js';

export const PROCESSOR_NAME = 'eigennote-capture';

/** One render quantum of stereo audio. It is transferred to the worker, and back for reuse. */
export interface AudioQuantum {
  /** The index of its first sample frame on the AudioContext's clock. */
  startFrame: number;
  buffer: ArrayBuffer;
  /** Two views of `buffer`. */
  channels: Float32Array[];
}

export interface FrameEvent {
  /** In seconds, on the AudioContext's clock. */
  time: number;
  /** The input's peak amplitude since the previous event. Full scale is 1. */
  level: number;
  /** The MIDI numbers of the active notes, in ascending order. */
  pitches: number[];
  /** The current deviation of each of `pitches` in cents, relative to A = 440 Hz. */
  cents: number[];
}

export interface DropEvent {
  /** The start of the dropped audio, in seconds on the AudioContext's clock. */
  time: number;
  /** Its duration. */
  seconds: number;
}

/** From the worker to the page. The reply to `ready` ends the job. */
export type LiveEvent =
  | { kind: 'ready' }
  | ({ kind: 'on' | 'off' } & NoteEvent)
  | ({ kind: 'frame' } & FrameEvent)
  | ({ kind: 'pitch' } & PitchEvent)
  | ({ kind: 'drop' } & DropEvent);
