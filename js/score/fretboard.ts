// Parsing and formatting of the tunings of fretted instruments.
import { formatPitch, parseSemitonesAboveC } from '../model/note-names.js';
import type { Source } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';
import { formatValue, integerInRange, type Schema, type Validator } from '../support/options.js';

export interface FretboardOptions {
  /** The open strings from the lowest, such as `D2 A2 D3 G3 B3 E4` or `DADGAD`. */
  tuning?: string;
  /** The fret of a guitar's capo. Fret numbers are then relative to it. */
  capo?: number;
}

const [MIN_STRING_COUNT, MAX_STRING_COUNT] = [3, 12];
const STRING_PATTERN = /([A-G])([#♯b♭]?)(\d?)[\s,-]*/gy;

/**
 * Returns the open strings' pitches, or undefined if `value` is not a tuning. A string without an
 * octave number is the next such pitch above the previous string. The first is near a low E.
 */
export function parseTuning(value: unknown): number[] | undefined {
  if (typeof value !== 'string') return undefined;
  // A `b` after a letter is a flat, and stays lowercase.
  const text = value.trim().replace(/(?<![A-Ga-g])b|[ac-g]/g, (letter) => letter.toUpperCase());
  const matches = [...text.matchAll(STRING_PATTERN)];
  const isFullMatch = matches.map(([name]) => name).join('') === text;
  if (!isFullMatch || matches.length < MIN_STRING_COUNT || matches.length > MAX_STRING_COUNT)
    return undefined;
  // Starts from A0 for a bass, and from A1 for a guitar.
  let pitch = matches.length < 6 ? 21 : 33;
  return matches.map(([, letter = '', accidental, octave]) => {
    const semitones = parseSemitonesAboveC(letter, accidental);
    pitch = octave
      ? semitones + 12 * (Number(octave) + 1)
      : pitch + 12 - ((pitch - semitones) % 12);
    return pitch;
  });
}

const TUNING_VALIDATOR: Validator = [
  `${MIN_STRING_COUNT} to ${MAX_STRING_COUNT} strings from the lowest, such as "D2 A2 D3 G3 B3 E4"`,
  (value) => !!parseTuning(value),
];

export const FRETBOARD_SCHEMA: Schema<FretboardOptions> = {
  tuning: TUNING_VALIDATOR,
  capo: /* @__PURE__ */ integerInRange(0, 12),
};

export function formatTuning(strings: number[]): string {
  return strings.map(formatPitch).join(' ');
}

/** Returns the strings that `source` states, or none. Throws BAD_NOTES if its `tuning` is invalid. */
export function parseSourceTuning({ role, tuning }: Source): number[] {
  const strings = role === 'drums' || tuning === undefined ? [] : parseTuning(tuning);
  if (strings) return strings;
  const message = `A source's tuning must be ${TUNING_VALIDATOR[0]}, not ${formatValue(tuning)}.`;
  throw new EigennoteError('BAD_NOTES', message);
}
