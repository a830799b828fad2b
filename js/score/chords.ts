// Formatting and parsing of chord names.
import { formatSpelling, parseFifths } from '../model/keys.js';
import type { Chord } from '../model/types.js';
import { integerInRange } from '../support/options.js';

/** Validates a transposition in semitones. */
export const TRANSPOSE_VALIDATOR = /* @__PURE__ */ integerInRange(-24, 24);

type ChordQuality = [harte: string, suffix: string, musicXmlKind: string];

/** The core identifies a quality by its index. The first ones, which it detects, are its `ChordQuality`. */
export const QUALITIES: ChordQuality[] = [
  ['maj', '', 'major'],
  ['min', 'm', 'minor'],
  ['7', '7', 'dominant'],
  ['maj7', 'maj7', 'major-seventh'],
  ['min7', 'm7', 'minor-seventh'],
  ['dim', 'dim', 'diminished'],
  ['hdim7', 'm7b5', 'half-diminished'],
  ['dim7', 'dim7', 'diminished-seventh'],
  ['aug', 'aug', 'augmented'],
  ['sus4', 'sus4', 'suspended-fourth'],
  ['5', '5', 'power'],
  ['sus2', 'sus2', 'suspended-second'],
  ['maj6', '6', 'major-sixth'],
  ['min6', 'm6', 'minor-sixth'],
  ['9', '9', 'dominant-ninth'],
  ['maj9', 'maj9', 'major-ninth'],
  ['min9', 'm9', 'minor-ninth'],
];

/** Harte's names for the degrees, indexed by semitones above the root. */
const DEGREE_NAMES = ['1', 'b2', '2', 'b3', '3', '4', 'b5', '5', '#5', '6', 'b7', '7'];

/** A spelt chord. `root` and `bass` are positions on the line of fifths, and equal in root position. */
export interface ChordSymbol {
  root: number;
  bass: number;
  suffix: string;
}

/** Returns the index in QUALITIES of `suffix`, or the length of QUALITIES if it is unknown. */
export function findQuality(suffix: string): number {
  const index = QUALITIES.findIndex((quality) => quality[1] === suffix);
  return index < 0 ? QUALITIES.length : index;
}

export function formatChordSymbol({ root, bass, suffix }: ChordSymbol): string {
  return formatSpelling(root) + suffix + (bass === root ? '' : `/${formatSpelling(bass)}`);
}

/** Names a chord that the core has spelt. `quality` indexes QUALITIES. */
export function formatChord({
  root,
  bass,
  quality,
}: {
  root: number;
  bass: number;
  quality: number;
}): Pick<Chord, 'label' | 'name'> {
  const [harte = '', suffix = ''] = QUALITIES[quality] ?? [];
  const inversion = bass === root ? '' : `/${DEGREE_NAMES.at((7 * (bass - root)) % 12)}`;
  return {
    label: `${formatSpelling(root)}:${harte}${inversion}`,
    name: formatChordSymbol({ root, bass, suffix }),
  };
}

/** Users edit chord names, so any suffix is accepted. Returns undefined if `name` has no root. */
export function parseChordName(name: string): ChordSymbol | undefined {
  const [, rootLetter, rootAccidental, suffix = '', bassLetter, bassAccidental] =
    /^([A-G])([#♯b♭]?)(.*?)(?:\/([A-G])([#♯b♭]?))?$/.exec(name.trim()) ?? [];
  if (rootLetter === undefined) return undefined;
  const root = parseFifths(rootLetter, rootAccidental);
  return { root, bass: bassLetter ? parseFifths(bassLetter, bassAccidental) : root, suffix };
}
