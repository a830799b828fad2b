// Keys and pitch spellings. `fifths` is a position on the line of fifths: F is -1, C 0 and F sharp 6.
import type { Validator } from '../support/options.js';
import { parseAccidental } from './note-names.js';

const LETTERS_BY_FIFTHS = 'FCGDAEB';
const KEY_PATTERN = /^([a-g])\s*(#|♯|b|♭|-?\s?sharp|-?\s?flat)?\s*(major|maj|minor|min|m)?$/i;

/** The most sharps or flats that a key signature can have. */
export const MAX_KEY_FIFTHS = 7;

export interface Key {
  /** The number of sharps in the key signature, or of flats if negative. */
  fifths: number;
  minor: boolean;
}

export const C_MAJOR: Key = { fifths: 0, minor: false };

export interface Spelling {
  /** The letter. */
  step: string;
  /** Semitones: 1 is a sharp, and -1 a flat. */
  alter: number;
}

export function toSpelling(fifths: number): Spelling {
  return {
    step: LETTERS_BY_FIFTHS[(((fifths + 1) % 7) + 7) % 7] ?? 'C',
    alter: Math.floor((fifths + 1) / 7),
  };
}

/** Returns the position on the line of fifths of a letter and its accidental. */
export function parseFifths(letter: string, accidental?: string): number {
  return LETTERS_BY_FIFTHS.indexOf(letter.toUpperCase()) - 1 + 7 * parseAccidental(accidental);
}

/** Returns the spelling of `pitch` that is nearest to `centreFifths` on the line of fifths. */
export function findNearestFifths(pitch: number, centreFifths: number): number {
  const fifths = (7 * pitch) % 12;
  return fifths + 12 * Math.round((centreFifths - fifths) / 12);
}

/** Formats a position on the line of fifths: 6 is `F#`. */
export function formatSpelling(fifths: number): string {
  const { step, alter } = toSpelling(fifths);
  return step + (alter > 0 ? '#' : 'b').repeat(Math.abs(alter));
}

export function formatKey({ fifths, minor }: Key): string {
  return `${formatSpelling(fifths + (minor ? 3 : 0))} ${minor ? 'minor' : 'major'}`;
}

/** Returns the key with the fewest accidentals. Ties resolve to F sharp major and E flat minor. */
export function createKey(tonicPitchClass: number, minor: boolean): Key {
  const fifths = findNearestFifths(tonicPitchClass + (minor ? 3 : 0), minor ? -0.4 : 0.4);
  return { fifths, minor };
}

/** Parses `G major`, `F# minor`, `Bb` or `Am`. A key beyond MAX_KEY_FIFTHS is respelled. */
export function parseKey(name: unknown): Key | undefined {
  const [, letter, accidental, mode = ''] = KEY_PATTERN.exec(String(name).trim()) ?? [];
  if (typeof name !== 'string' || !letter) return undefined;
  const minor = mode === 'm' || /^min/i.test(mode);
  const fifths = parseFifths(letter, accidental) - (minor ? 3 : 0);
  const needsRespelling = Math.abs(fifths) > MAX_KEY_FIFTHS;
  return { fifths: needsRespelling ? fifths - 12 * Math.sign(fifths) : fifths, minor };
}

export const KEY_VALIDATOR: Validator = [
  'a key such as "G major" or "F# minor"',
  (value) => !!parseKey(value),
];
