import type { Activations, PitchGrid } from './activations.js';

export interface Note {
  /** Seconds. */
  start: number;
  /** Seconds: when the sound stops. */
  end: number;
  /** Seconds, for piano only: when the key is released. The pedal may sustain the note until `end`. */
  release?: number;
  /** An integer MIDI note number; middle C is 60. For a drum, its General MIDI drum note. */
  pitch: number;
  /** The offset of the note's centre from `pitch`, after the correction by `tuningCents`. */
  cents: number;
  /** 1 to 127. */
  velocity: number;
  /** 0 to 1. */
  confidence: number;
  /** An index into `sources`. */
  source: number;
  /** For a note with a bend or vibrato: the offset from `pitch` in cents, every 20 ms from `start`. */
  bend?: number[];
  /** For guitars and basses. String 1 is the highest. */
  string?: number;
  fret?: number;
  /** Set by editors. Sheet music then notates the note's held duration, and does not infer one. */
  isLengthExact?: boolean;
  /** In live mode: the seconds of audio that had been pushed when the note-on was emitted. */
  reportedAt?: number;
}

export type Role = 'melody' | 'bass' | 'harmony' | 'drums';

/**
 * The sound production of a source. `plucked` includes mallet instruments, `sustained` is bowed or
 * blown, and `mixed` is several families or an unknown one.
 */
export type Family = 'piano' | 'plucked' | 'sustained' | 'sung' | 'drums' | 'mixed';

export interface Source {
  name: string;
  /** The General MIDI program, 0 to 127. */
  program: number;
  /** The instrument name that the caller specified, or the most probable one. */
  instrument?: string;
  role: Role;
  family: Family;
  /** For guitars and basses: the open strings from the lowest, such as `E1 A1 D2 G2`. */
  tuning?: string;
  capo?: number;
}

/** PET's distributions. Each list has one element for each source. */
export interface Joint extends PitchGrid {
  /** P(p,t|s), by frame and pitch. Each sums to 1. */
  sources: Float32Array[];
  /** The part of the spectrogram's sum that the source explains. It is proportional to P(s). */
  magnitudes: number[];
  /** P(k|s), the weight of each eigeninstrument, after the last iteration. `nmf` has none. */
  weights?: Float32Array[];
  /** Element i is the KL divergence from the spectrogram after i iterations. */
  divergences: number[];
}

/** A time interval, in seconds. */
export interface Span {
  start: number;
  end: number;
}

/** A value that applies from the downbeat at `time` seconds. A list's first also applies earlier. */
export interface Change<Value = string> {
  time: number;
  value: Value;
}

export interface Chord extends Span {
  /** In Harte's syntax, such as `A:min7`. */
  label: string;
  /** As on a lead sheet, such as `Am7`. */
  name: string;
  /** For a detected chord: the probability of its root and quality, 0 to 1. */
  confidence?: number;
}

export interface TimelineFields {
  /** The typical tempo, in felt beats per minute. `beats` has the local variation. */
  tempo: number;
  /** The most common number of felt beats per bar: 2 in 6/8. */
  metre: number;
  /** The main key, such as `G major` or `F# minor`. */
  key: string;
  /** The felt beats, in seconds, from within a beat of zero to past the end. */
  beats: number[];
  /** The subset of `beats` that start bars. */
  downbeats: number[];
  /** Each value is a time signature such as `6/8`. */
  timeSignatures: Change[];
  keys: Change[];
}

export interface Music extends TimelineFields {
  /** Whether beats are subdivided long-short. Sheet music notates them as even eighths. */
  swing: boolean;
  chords: Chord[];
  /** The intervals in which the piano's sustain pedal is down. */
  pedal: Span[];
}

/** The input of `pickNotes()`: all candidate notes. Those below the default threshold have `faint`. */
export interface Analysis {
  version: 1;
  candidates: (Note & { faint?: true })[];
}

export interface Transcription extends Music {
  version: 1;
  /** Sorted by start, then by pitch. */
  notes: Note[];
  sources: Source[];
  /** The duration of the audio in seconds, or the end of `range`. */
  duration: number;
  /** With the option `range`: the part of the audio that was analysed. */
  range?: Span;
  /** Seconds: the first onset of the players outside `sources`, if it precedes all of `notes`. */
  restStart?: number;
  /** The recording's tuning offset from A = 440 Hz. Pitches are already corrected for it. */
  tuningCents: number;
  warnings: string[];
  analysis?: Analysis;
  activations?: Activations;
  joint?: Joint;
}

type Optional<Base, Field extends keyof Base> = Omit<Base, Field> & Partial<Pick<Base, Field>>;

export type GivenNote = Optional<Note, 'confidence' | 'cents'>;
export type GivenSource = Optional<Source, 'role' | 'family'>;

/** Input notes: a `Transcription`, possibly edited, of which only `notes` and `sources` are required. */
export interface Score extends Partial<Omit<Transcription, 'notes' | 'sources'>> {
  notes: GivenNote[];
  sources: GivenSource[];
}

/** A score whose notes and sources have all the fields that a `Transcription` requires. */
export interface CompleteScore extends Score {
  notes: Note[];
  sources: Source[];
}

export interface Spectrogram {
  /** 0 to 255, relative to the local level. Indexed by `frame * bandCount + band`, lowest band first. */
  values: Uint8Array;
  framesPerSecond: number;
  bandCount: number;
  bandsPerSemitone: number;
  lowestPitch: number;
}

export interface AudioFormat {
  sampleRate: number;
  channelCount: number;
}

export interface Samples {
  /** One array for mono, or one for each channel. Full scale is ±1. */
  samples: Float32Array | Float32Array[];
  sampleRate: number;
}

export interface Stem {
  /** One array for each channel. */
  samples: Float32Array[];
  sampleRate: number;
}

/** The members of a Web Audio `AudioBuffer` that the library reads. */
export interface AudioBufferLike {
  readonly sampleRate: number;
  readonly numberOfChannels: number;
  getChannelData(channel: number): Float32Array;
}

/** A string is a path in Node and a URL in a browser. Bytes are the contents of a complete file. */
export type Audio = Blob | URL | string | ArrayBuffer | Uint8Array | AudioBufferLike | Samples;

/** A dictionary or another model: a training result, its bytes, or the path or URL of its file. */
export type ModelFile = { bytes: Uint8Array } | Uint8Array | ArrayBuffer | Blob | URL | string;
