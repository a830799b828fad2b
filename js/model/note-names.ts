import { MAX_PITCH, MIN_PITCH } from './notes.js';

/** Each letter's index is its pitch class. */
const LETTERS_BY_PITCH_CLASS = 'C D EF G A B';
const PITCH_CLASS_NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

/** Formats a MIDI pitch in scientific notation, with sharps: 61 is `C#4`. */
export function formatPitch(pitch: number): string {
  return `${PITCH_CLASS_NAMES[((pitch % 12) + 12) % 12] ?? ''}${Math.floor(pitch / 12) - 1}`;
}

/** Returns the semitones that `accidental` adds: 0 if it is empty, 1 for a sharp, else -1. */
export function parseAccidental(accidental = ''): number {
  if (accidental === '') return 0;
  return /^(#|♯|s|-?\s?sharp)$/i.test(accidental) ? 1 : -1;
}

/** Returns the semitones above C of a letter and its accidental, from -1 (C flat) to 12 (B sharp). */
export function parseSemitonesAboveC(letter: string, accidental?: string): number {
  return LETTERS_BY_PITCH_CLASS.indexOf(letter.toUpperCase()) + parseAccidental(accidental);
}

/** Parses `C4`, `D#3vH`, `Db3`, `Ds3`, `060` or MAPS's `_M60_` in a file name. C4 is 60. */
export function parsePitchFromFileName(fileName: string): number | undefined {
  const baseName = fileName.replace(/^.*[\\/]/, '').replace(/\.[A-Za-z]\w*$/, '');
  const mapsMatch = /_M(\d{2,3})(?:_|$)/.exec(baseName);
  if (mapsMatch) return Number(mapsMatch[1]);

  // An uppercase letter may follow a word, as in PianoC4. A lowercase one may not, or mf2 would match.
  const notePatterns = [
    /(?<![A-Z])([A-G])([#♯sb♭B]?)(-1|\d)(?!\d)/g,
    /(?<![A-Za-z])([a-g])([#♯sb♭]?)(-1|\d)(?!\d)/g,
  ];
  const noteMatch = notePatterns
    .map((pattern) => [...baseName.matchAll(pattern)].at(-1))
    .find(Boolean);
  if (noteMatch) {
    const [, letter = '', accidental, octave] = noteMatch;
    return parseSemitonesAboveC(letter, accidental) + 12 * (Number(octave) + 1);
  }
  // Numbers after v, vel or rr are velocity layers and round-robin indices.
  return [...baseName.matchAll(/(?<![\dvV]|[vV]el|rr|RR)\d{2,3}(?!\d)/g)]
    .map(([digits]) => Number(digits))
    .find((pitch) => pitch >= MIN_PITCH && pitch <= MAX_PITCH);
}
