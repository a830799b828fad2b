// Converts sheet marks (clefs, dynamics, pedal, chords, tempi) to MusicXML elements.
import { toSpelling } from '../model/keys.js';
import { getQuartersPerBeat } from '../model/time-signatures.js';
import { createElement, type Xml } from '../support/xml.js';
import { findBaseFret, findChordShape } from './chord-shapes.js';
import { findQuality, parseChordName, QUALITIES, type ChordSymbol } from './chords.js';
import { getNoteType } from './music-xml-notes.js';
import { shiftChordSymbol } from './transposition.js';
import type { Clef, Mark, Sheet, SheetBar } from './types.js';

const CLEFS: Record<Clef, [sign: string, line?: number, octaveChange?: number]> = {
  treble: ['G', 2],
  bass: ['F', 4],
  alto: ['C', 3],
  tenor: ['C', 4],
  'treble 8vb': ['G', 2, -1],
  'bass 8vb': ['F', 4, -1],
  percussion: ['percussion'],
  tab: ['TAB', 5],
};
const PEDAL_TYPES = { down: 'start', change: 'change', up: 'stop' };

/** The position of a mark, and the state of its staff there. */
export interface MarkContext {
  sheet: Sheet;
  bar: SheetBar;
  /** One-based. */
  staff: number;
  /** The key of the chord symbols minus the sounding key, on the line of fifths. */
  keyShiftFifths: number;
  /** The capo fret from which chord diagrams count, or undefined to omit them. */
  diagramCapo: number | undefined;
  /** Divisions from the start of the symbol that follows the mark in the document. */
  offset: number;
  /** Whether an octave line is open before the mark. */
  isOctaveLineOpen: boolean;
}

export function createClef(clef: Clef, staff: number): Xml {
  const [sign, line, octaveChange] = CLEFS[clef];
  const content = [
    createElement('sign', sign),
    line !== undefined && createElement('line', line),
    octaveChange !== undefined && createElement('clef-octave-change', octaveChange),
  ];
  return createElement('clef', content, { number: staff });
}

function createDirection(
  directionTypes: Xml[],
  context: MarkContext,
  placement: string,
  sound?: Xml,
): Xml {
  const content = [
    directionTypes.map((type) => createElement('direction-type', type)),
    context.offset > 0 && createElement('offset', context.offset),
    createElement('staff', context.staff),
    sound,
  ];
  return createElement('direction', content, { placement });
}

/** Returns the guitar diagram of `symbol`, with frets relative to `capo`, if its suffix is known. */
function createFrame(symbol: ChordSymbol, capo: number): Xml | undefined {
  const shape = findChordShape({ ...symbol, root: symbol.root - 7 * capo });
  if (!shape) return undefined;
  const baseFret = findBaseFret(shape);
  return createElement('frame', [
    createElement('frame-strings', shape.length),
    createElement('frame-frets', 4),
    baseFret > 1 && createElement('first-fret', baseFret),
    shape.map(
      (fret, index) =>
        fret !== undefined &&
        createElement('frame-note', [
          createElement('string', shape.length - index),
          createElement('fret', fret),
        ]),
    ),
  ]);
}

/** Returns a chord symbol, or plain text if `name` cannot be parsed. */
function createHarmony(name: string, context: MarkContext): Xml {
  const soundingSymbol = parseChordName(name);
  if (!soundingSymbol) return createDirection([createElement('words', name)], context, 'above');
  const symbol = shiftChordSymbol(soundingSymbol, context.keyShiftFifths);
  const createSpelling = (part: 'root' | 'bass', fifths: number): Xml => {
    const { step, alter } = toSpelling(fifths);
    return createElement(part, [
      createElement(`${part}-step`, step),
      alter !== 0 && createElement(`${part}-alter`, alter),
    ]);
  };
  return createElement('harmony', [
    createSpelling('root', symbol.root),
    createElement('kind', QUALITIES[findQuality(symbol.suffix)]?.[2] ?? 'other', {
      text: symbol.suffix,
    }),
    symbol.bass !== symbol.root && createSpelling('bass', symbol.bass),
    context.diagramCapo !== undefined && createFrame(symbol, context.diagramCapo),
    context.offset > 0 && createElement('offset', context.offset),
  ]);
}

function createTempoDirection(tempo: number, context: MarkContext): Xml {
  const { signature } = context.bar;
  const isDotted = signature.unitsInBeat > 1;
  const metronome = createElement('metronome', [
    createElement('beat-unit', getNoteType(isDotted ? signature.unit / 2 : signature.unit)),
    isDotted && createElement('beat-unit-dot'),
    createElement('per-minute', tempo),
  ]);
  const showsSwing = context.sheet.swing && !isDotted;
  const words = showsSwing ? [createElement('words', 'Swing ', { 'font-weight': 'bold' })] : [];
  const sound = createElement('sound', '', { tempo: tempo * getQuartersPerBeat(signature) });
  return createDirection([...words, metronome], context, 'above', sound);
}

/** Closes any open octave line, and opens one unless `octaves` is 0. */
function createOctaveShifts(octaves: number, context: MarkContext): (Xml | false)[] {
  const createShift = (type: string): Xml =>
    createDirection(
      [createElement('octave-shift', '', { type, size: 8, number: context.staff })],
      context,
      context.staff === 1 ? 'above' : 'below',
    );
  // MusicXML's type is the direction in which the heads are shifted, so 8va is `down`.
  return [
    context.isOctaveLineOpen && createShift('stop'),
    octaves !== 0 && createShift(octaves > 0 ? 'down' : 'up'),
  ];
}

export function createMarkElements(mark: Mark, context: MarkContext): (Xml | false)[] {
  switch (mark.kind) {
    case 'clef':
      return [createElement('attributes', createClef(mark.value, context.staff))];
    case 'octave line':
      return createOctaveShifts(mark.value, context);
    case 'dynamic':
      return [
        createDirection([createElement('dynamics', createElement(mark.value))], context, 'below'),
      ];
    case 'pedal': {
      const pedal = createElement('pedal', '', { type: PEDAL_TYPES[mark.value], line: 'yes' });
      return [createDirection([pedal], context, 'below')];
    }
    case 'chord':
      return [createHarmony(context.sheet.chords[mark.value] ?? '', context)];
    case 'tempo':
      return [createTempoDirection(mark.value, context)];
  }
}
