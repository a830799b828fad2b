/** The pitch of one voice or instrument. Frame `i` covers `i * hopSeconds` to `(i + 1) * hopSeconds`. */
export interface PitchCurve {
  hopSeconds: number;
  /** Fractional MIDI numbers at A = 440 Hz, or NaN where there is no pitch. */
  pitches: Float32Array;
  /** From 0 to 1. It is 0 where there is no pitch, and above 0.5 for a clear one. */
  confidences: Float32Array;
}

/** One frame of a live pitch curve. */
export interface PitchEvent {
  /** The frame's centre, in seconds on the AudioContext's clock. */
  time: number;
  /** A fractional MIDI number at A = 440 Hz. */
  pitch: number;
  /** From 0 to 1, and above 0.5 for a clear pitch. */
  confidence: number;
}
