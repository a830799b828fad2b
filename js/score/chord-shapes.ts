// Gets guitar chord shapes in standard tuning from the core, and lays them out.
import { findQuality, type ChordSymbol } from './chords.js';
import { callScalarExport } from './score-module.js';

/** The fret of each string from the lowest: 0 is open, and undefined is muted. */
export type ChordShape = (number | undefined)[];

const GUITAR_STRING_COUNT = 6;

/** Returns the shape of `symbol` in root position, or undefined for an unknown suffix. */
export function findChordShape({ root, suffix }: ChordSymbol): ChordShape | undefined {
  return callScalarExport((core) => {
    const pointer = core.findChordShape(root, findQuality(suffix));
    if (pointer === 0) return undefined;
    const frets = new Int32Array(core.memory.buffer, pointer, GUITAR_STRING_COUNT);
    return Array.from(frets, (fret) => (fret < 0 ? undefined : fret));
  });
}

/** Formats `shape` as `x32010`. The frets are separated by hyphens if any has two digits. */
export function formatShape(shape: ChordShape): string {
  return shape.map((fret) => fret ?? 'x').join(shape.some((fret = 0) => fret > 9) ? '-' : '');
}

/** Returns the fret at the top of a diagram of `shape`: 1 if it fits within the first four. */
export function findBaseFret(shape: ChordShape): number {
  const frets = shape.filter((fret) => fret !== undefined);
  return Math.max(...frets) <= 4 ? 1 : Math.max(1, Math.min(...frets));
}
