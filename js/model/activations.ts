// What the posters' methods compute for a recording, before any note is decided.

/**
 * The axes of a matrix that is indexed by `frame * pitchCount + pitch - lowestPitch`. Frame 0 is
 * centred on `start`, and the last frames lie up to 0.4 s past the end of the audio.
 */
export interface PitchGrid {
  /** With the option `range`: its start, in seconds. Otherwise the frames start at time zero. */
  start?: number;
  /** The duration of the analysed audio, in seconds. */
  duration: number;
  framesPerSecond: number;
  lowestPitch: number;
  pitchCount: number;
}

/** The solver's W, summed over the atoms of each pitch. */
export interface Activations extends PitchGrid {
  /** By frame and pitch, relative to the frame's element of `levels`. */
  values: Float32Array;
  /** By frame: the same sum for the atoms that model unpitched sound. */
  noise: Float32Array;
  /** By frame: the amplitude of the surrounding seconds, by which X is divided. */
  levels: Float32Array;
  /** By frame: the amplitude of the surrounding half minute, which is the reference for velocities. */
  overallLevels: Float32Array;
  /** Element i is the KL divergence D[X‖DW] after i updates, summed over all frames. */
  divergences: number[];
}

/** A row of a spectrum: a triangular filter over FFT bins, at A = 440 Hz. */
export interface Band {
  centreHz: number;
  halfWidthHz: number;
}
