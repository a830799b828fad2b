// The core's transposition of key signatures and chord symbols, on the line of fifths.
import type { ChordSymbol } from './chords.js';
import { callScalarExport } from './score-module.js';

/** Returns the shift that transposes the key signature `keyFifths` by `semitones`. */
export function computeKeyShift(keyFifths: number, semitones: number): number {
  return callScalarExport((core) => core.computeKeyShift(keyFifths, semitones));
}

/** Moves the root and bass of `symbol` by `shiftFifths`. */
export function shiftChordSymbol(
  { root, bass, suffix }: ChordSymbol,
  shiftFifths: number,
): ChordSymbol {
  return callScalarExport((core) => ({
    root: core.shiftChordNote(root, shiftFifths),
    bass: core.shiftChordNote(bass, shiftFifths),
    suffix,
  }));
}
