import type { DICTIONARY_METHODS } from '../learning/train.js';
import type { Activations, Band } from '../model/activations.js';

/** All factors of X ≈ DW. Like `values`, they are relative to each frame's element of `levels`. */
export interface Decomposition extends Activations {
  /** The rows of the dictionary. */
  bands: Band[];
  /** The MIDI pitch of each atom, or 0 for noise. */
  atomPitches: Uint8Array;
  /** X, indexed by `frame * bands.length + band`. */
  spectra: Float32Array;
  /** DW, indexed like `spectra`. */
  reconstruction: Float32Array;
  /** W, indexed by `frame * atomPitches.length + atom`. */
  atomWeights: Float32Array;
}

export interface DictionaryContents {
  method: (typeof DICTIONARY_METHODS)[number];
  /** The tuning of the notes from which the atoms were taken. */
  tuningCents: number;
  bands: Band[];
  /** The MIDI pitch of each atom, or 0 for noise. */
  pitches: Uint8Array;
  /** The columns of D, indexed by `atom * bands.length + band`. */
  atoms: Float32Array;
  /** For `svd` and `cur`: what the file stores and the solver multiplies. `atoms` is their product. */
  factors?: {
    rank: number;
    /** A or C̃, indexed by `component * bands.length + band`. */
    basis: Float32Array;
    /** B̃ᵀ or R, indexed by `atom * rank + component`. */
    coefficients: Float32Array;
  };
}

export interface EigeninstrumentContents {
  lowestPitch: number;
  pitchCount: number;
  bands: Band[];
  /** P(f|p,k) for each eigeninstrument k, indexed by `(pitch - lowestPitch) * bands.length + band`. */
  spectra: Float32Array[];
  instruments: {
    name: string;
    /** The General MIDI program. */
    program: number;
    lowestPitch: number;
    highestPitch: number;
    /** P(k|s), the weight of each eigeninstrument. */
    weights: Float32Array;
  }[];
}
