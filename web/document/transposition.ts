// Transposes key and chord names. A note name is an index on the line of fifths, where C is 0.
import type { Grid } from '../../js/elements/content.js';

const LETTERS = 'FCGDAEB';

/** Matches the tonic of a key, and the root and the bass of a chord. */
const NOTE_NAME = /(?<=^|\/)[A-G][#b]*/g;

/** The range of spellings without double accidentals: F flat to B sharp. */
const [MIN_FIFTHS, MAX_FIFTHS] = [-8, 12];

function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** Returns the index of the note name at the start of `name`. */
function parseFifths(name: string): number {
  const [, letter = 'C', accidentals = ''] = /^([A-G])([#b]*)/.exec(name) ?? [];
  return LETTERS.indexOf(letter) - 1 + (accidentals.startsWith('#') ? 7 : -7) * accidentals.length;
}

/** Returns the pitch class, with C as 0, of the note name at the start of `name`. */
export function parsePitchClass(name: string): number {
  return modulo(7 * parseFifths(name), 12);
}

function shiftNoteNames(name: string, fifthsShift: number): string {
  return name.replace(NOTE_NAME, (noteName) => {
    const shifted = parseFifths(noteName) + fifthsShift;
    const fifths = shifted + 12 * (Number(shifted < MIN_FIFTHS) - Number(shifted > MAX_FIFTHS));
    return LETTERS.charAt(modulo(fifths + 1, 7)) + (fifths < -1 ? 'b' : fifths > 5 ? '#' : '');
  });
}

/** Returns the shift in fifths that transposes `key` to the spelling with the fewest accidentals. */
function getFifthsShift(key: string, semitones: number): number {
  const isMinor = key.endsWith('minor');
  const signature = parseFifths(key) - (isMinor ? 3 : 0);
  // Six accidentals are written as F sharp major and as E flat minor.
  const minSignature = isMinor ? -6 : -5;
  return modulo(signature + 7 * semitones - minSignature, 12) + minSignature - signature;
}

export function transposeGrid(grid: Grid, semitones: number): Grid {
  const transposeKey = (key: string): string => shiftNoteNames(key, getFifthsShift(key, semitones));
  return {
    ...grid,
    key: transposeKey(grid.key),
    keys: grid.keys.map(({ time, value }) => ({ time, value: transposeKey(value) })),
    chords: grid.chords.map((chord) => {
      const change = grid.keys.findLast(({ time }) => time <= chord.start) ?? grid.keys[0];
      const shift = getFifthsShift(change?.value ?? grid.key, semitones);
      return {
        ...chord,
        name: shiftNoteNames(chord.name, shift),
        label: shiftNoteNames(chord.label, shift),
      };
    }),
  };
}
