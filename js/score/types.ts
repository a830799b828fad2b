// Sheet music as plain data. Ticks count from the start of the sheet, at 960 per quarter note.

/** A note head. */
export interface Head {
  /** An index into the result's `notes`. */
  note: number;
  /** The written pitch. For a drum, the pitch at the same position on a treble staff. */
  pitch: number;
  /** Its spelling, on the line of fifths: F is -1, C is 0 and F sharp is 6. */
  fifths: number;
  accidental?: true;
  tiedBefore?: true;
  tiedAfter?: true;
  string?: number;
  fret?: number;
  /** A General MIDI drum note. */
  drum?: number;
  shape?: 'x' | 'circle-x' | 'diamond';
}

/** A note, a chord, or a rest if it has no heads. */
export interface SheetSymbol {
  tick: number;
  /** Ticks. It is 0 for a grace note. */
  length: number;
  /** The note value: 4 is a quarter note, and 8 an eighth. It is 0 for a full-bar rest. */
  value: number;
  dotted?: true;
  hidden?: true;
  staccato?: true;
  rolled?: true;
  fermata?: true;
  ornament?: 'trill' | 'upper mordent' | 'lower mordent';
  tuplet?: { actual: number; normal: number; first?: true; last?: true };
  beams?: ('begin' | 'continue' | 'end' | 'forward hook' | 'backward hook')[];
  /** In ascending order of pitch. */
  heads: Head[];
}

export type Clef =
  'treble' | 'bass' | 'alto' | 'tenor' | 'treble 8vb' | 'bass 8vb' | 'percussion' | 'tab';

/** A marking that applies from `tick` until the next mark of the same `kind`. */
export type Mark = { tick: number } & (
  | { kind: 'clef'; value: Clef }
  /** The sounding pitch minus the drawn pitch, in octaves. 0 ends the line. */
  | { kind: 'octave line'; value: number }
  | { kind: 'dynamic'; value: 'pp' | 'p' | 'mp' | 'mf' | 'f' | 'ff' }
  | { kind: 'pedal'; value: 'up' | 'down' | 'change' }
  /** An index into the sheet's `chords`. */
  | { kind: 'chord'; value: number }
  /** Felt beats per minute. */
  | { kind: 'tempo'; value: number }
);

/** The content of one bar on one staff. */
export interface Measure {
  /** Sharps in the written key signature, or flats if negative. */
  fifths: number;
  /** One or two voices, each of which fills the bar. If there are two, the first has its stems up. */
  voices: SheetSymbol[][];
  marks: Mark[];
}

export interface SheetPart {
  /** An index into the result's `sources`. */
  source: number;
  name: string;
  program: number;
  /** Semitones from the written pitch to the sounding one. */
  transposition: number;
  /** For tablature: the open strings' pitches from the lowest, and the capo's fret. */
  fretboard?: { strings: number[]; capo: number };
  /** Indexed by staff, from the top, and then by bar. */
  staves: Measure[][];
}

export interface SheetBar {
  /** As in `listBars()`. A pickup is 0. */
  number: number;
  /** Seconds. */
  start: number;
  end: number;
  tick: number;
  length: number;
  signature: { count: number; unit: number; unitsInBeat: number };
  /** The sounding key, before any transposition. */
  key: { fifths: number; minor: boolean };
}

export interface Sheet {
  bars: SheetBar[];
  parts: SheetPart[];
  /** The names of the result's chords, before any transposition. */
  chords: string[];
  swing: boolean;
  /**
   * For each note index, the index of the note whose head represents it. They differ only for a note
   * that is part of an ornament or duplicates another.
   */
  writtenAs: number[];
}
