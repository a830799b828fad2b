// Additive synthesis presets for the General MIDI families, for checking notes by ear.

export interface Timbre {
  /** The amplitude of each harmonic, starting with the fundamental. */
  harmonics: number[];
  attackSeconds: number;
  /** The time constant of the decay. Undefined for a sustained instrument. */
  decaySeconds?: number;
  /** The initial low-pass cutoff, as a multiple of the fundamental. It falls as a note decays. */
  brightness: number;
}

function createHarmonics(count: number, getAmplitude: (harmonic: number) => number): number[] {
  return Array.from({ length: count }, (_, index) => getAmplitude(index + 1));
}

/**
 * Returns the spectrum of a string excited at `position`, a fraction of its length, with a roll-off
 * exponent of `slope`.
 */
function createStringHarmonics(position: number, slope: number): number[] {
  return createHarmonics(20, (k) => Math.abs(Math.sin(Math.PI * k * position)) / k ** slope);
}

const PIANO = {
  harmonics: createStringHarmonics(1 / 8, 1.9),
  attackSeconds: 0.003,
  decaySeconds: 0.9,
  brightness: 14,
};
const MALLET = {
  harmonics: [1, 0, 0, 0.35, 0, 0, 0, 0, 0, 0.1],
  attackSeconds: 0.002,
  decaySeconds: 0.4,
  brightness: 14,
};
const ORGAN = {
  harmonics: [1, 0.7, 0.45, 0.4, 0, 0.2, 0, 0.2],
  attackSeconds: 0.008,
  brightness: 12,
};
const GUITAR = {
  harmonics: createStringHarmonics(1 / 5, 1.4),
  attackSeconds: 0.002,
  decaySeconds: 0.6,
  brightness: 18,
};
const BASS = {
  harmonics: createStringHarmonics(1 / 4, 1.5),
  attackSeconds: 0.005,
  decaySeconds: 0.9,
  brightness: 12,
};
const BOWED = { harmonics: createHarmonics(24, (k) => 1 / k), attackSeconds: 0.035, brightness: 8 };
const VOICE = {
  harmonics: [1, 0.8, 0.55, 0.15, 0.06, 0.08, 0.1, 0.04],
  attackSeconds: 0.03,
  brightness: 9,
};
const BRASS = {
  harmonics: createHarmonics(16, (k) => k / (3 + k ** 2)),
  attackSeconds: 0.02,
  brightness: 7,
};
const SAXOPHONE = {
  harmonics: createHarmonics(16, (k) => 1 / k ** 0.8),
  attackSeconds: 0.015,
  brightness: 6,
};
const CLARINET = {
  harmonics: createHarmonics(13, (k) => (k % 2 ? 1 : 0.06) / k),
  attackSeconds: 0.015,
  brightness: 9,
};
const FLUTE = { harmonics: [1, 0.3, 0.12, 0.03], attackSeconds: 0.03, brightness: 6 };

/** Each timbre covers the programs from its number up to the next entry's. */
const TIMBRES_BY_FIRST_PROGRAM: [number, Timbre][] = [
  [0, PIANO],
  [6, GUITAR],
  [8, MALLET],
  [16, ORGAN],
  [24, GUITAR],
  [32, BASS],
  [40, BOWED],
  [45, GUITAR],
  [48, BOWED],
  [52, VOICE],
  [56, BRASS],
  [64, SAXOPHONE],
  [71, CLARINET],
  [72, FLUTE],
  [80, ORGAN],
  [104, GUITAR],
];

export function getTimbre(program: number): Timbre {
  return TIMBRES_BY_FIRST_PROGRAM.findLast(([first]) => first <= program)?.[1] ?? PIANO;
}
