// Reads a part's name and General MIDI sounds from its `score-part` element.
import { DRUM_CHANNEL } from '../../model/general-midi.js';
import { findAll, getChildNumber, getChildText, type XmlElement } from './xml-tree.js';

const VOICE_PROGRAM = 53;

/**
 * Programs for files that state none, as Sibelius writes them. The first pattern that matches the
 * part's `instrument-sound`, such as `wind.flutes.flute`, or its names applies.
 */
const PROGRAM_PATTERNS: [RegExp, number][] = [
  [/piano|klavier/, 0],
  [/harpsichord|cembalo/, 6],
  [/organ/, 19],
  [/bass guitar|pluck\.bass|electric bass/, 33],
  [/guitar/, 24],
  [/cello/, 42],
  [/violin|violon\b/, 40],
  [/viola/, 41],
  [/bassoon|fagot/, 70],
  [/clarinet/, 71],
  [/contrabass|double bass/, 43],
  [/harp/, 46],
  [/timpani/, 47],
  [/trumpet|cornet/, 56],
  [/trombone/, 57],
  [/tuba|euphonium/, 58],
  [/english.horn|anglais/, 69],
  [/horn/, 60],
  [/soprano sax|saxophone\.soprano/, 64],
  [/tenor sax|saxophone\.tenor/, 66],
  [/baritone sax|saxophone\.baritone/, 67],
  [/sax/, 65],
  [/oboe/, 68],
  [/piccolo/, 72],
  [/recorder/, 74],
  [/flute/, 73],
  [/voice|vocal|choir|soprano|alto|tenor|baritone|bass/, VOICE_PROGRAM],
];

export interface PartInstrument {
  /** May be empty. */
  name: string;
  program: number;
  /** Drum notes by instrument ID. A part's only drum is also under `undefined`. */
  drumNotes: Map<string | undefined, number>;
}

/** Returns the zero-based value of a child that MusicXML numbers from 1 to 128. */
function readMidiNumber(instrument: XmlElement | undefined, name: string): number | undefined {
  const value = getChildNumber(instrument, name) ?? 0;
  return value >= 1 && value <= 128 ? Math.floor(value) - 1 : undefined;
}

export function readInstrument(scorePart: XmlElement | undefined): PartInstrument {
  const midiInstruments = findAll(scorePart, 'midi-instrument');
  const drumNotes: PartInstrument['drumNotes'] = new Map();
  for (const instrument of midiInstruments) {
    const drumNote = readMidiNumber(instrument, 'midi-unpitched');
    if (drumNote === undefined) continue;
    drumNotes.set(instrument.attributes.id, drumNote);
    if (midiInstruments.length === 1) drumNotes.set(undefined, drumNote);
  }
  const [scoreInstrument] = findAll(scorePart, 'score-instrument');
  const names = [
    getChildText(scorePart, 'part-name'),
    getChildText(scoreInstrument, 'instrument-name'),
  ].map((name = '') => name.replace(/\s+/g, ' '));
  const description = [getChildText(scoreInstrument, 'instrument-sound') ?? names]
    .join()
    .toLowerCase();
  const pitchedInstrument = midiInstruments.find(
    (instrument) => readMidiNumber(instrument, 'midi-channel') !== DRUM_CHANNEL,
  );
  return {
    name: names.find(Boolean) ?? '',
    program:
      readMidiNumber(pitchedInstrument, 'midi-program') ??
      PROGRAM_PATTERNS.find(([pattern]) => pattern.test(description))?.[1] ??
      0,
    drumNotes,
  };
}
