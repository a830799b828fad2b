// Converts sheet symbols to MusicXML `note` elements.
import { toSpelling } from '../model/keys.js';
import { createElement, type Xml } from '../support/xml.js';
import type { Head, SheetSymbol } from './types.js';

/** Indexed by log2 of `SheetSymbol.value`. */
const NOTE_TYPES = ['whole', 'half', 'quarter', 'eighth', '16th', '32nd', '64th', '128th'];
/** Indexed by the alteration in semitones, plus 2. */
const ACCIDENTALS = ['flat-flat', 'flat', 'natural', 'sharp', 'double-sharp'];
const ORNAMENTS = {
  trill: 'trill-mark',
  'upper mordent': 'inverted-mordent',
  'lower mordent': 'mordent',
};

/** Follows an ornament. Without it MuseScore 3 reads past a mordent, and drops the rest of the part. */
const LINE_BREAK: Xml = { markup: '\n' };

/** The properties that all symbols of one voice share. */
export interface VoiceContext {
  partId: string;
  /** `staff` and `voice` are one-based. */
  staff: number;
  voice: number;
  stem?: 'up' | 'down' | 'none';
  isTablature: boolean;
  ticksPerDivision: number;
  /** Returns a unique XML id for the next head of the note at `noteIndex`. */
  allocateHeadId: (noteIndex: number) => string;
}

/** Returns MusicXML's name for a note value: 4 is `quarter`. */
export function getNoteType(value: number): string {
  return NOTE_TYPES[Math.log2(value)] ?? '';
}

/** Returns the step, alter and octave elements. `prefix` starts their names, as in `tuning-step`. */
export function createPitchElements(pitch: number, fifths: number, prefix = ''): (Xml | false)[] {
  const { step, alter } = toSpelling(fifths);
  return [
    createElement(`${prefix}step`, step),
    alter !== 0 && createElement(`${prefix}alter`, alter),
    createElement(`${prefix}octave`, Math.floor((pitch - alter) / 12) - 1),
  ];
}

function createPitchOrRestElement(symbol: SheetSymbol, head?: Head): Xml {
  if (!head) return createElement('rest', '', symbol.value === 0 ? { measure: 'yes' } : {});
  return head.drum === undefined
    ? createElement('pitch', createPitchElements(head.pitch, head.fifths))
    : createElement('unpitched', createPitchElements(head.pitch, head.fifths, 'display-'));
}

/** Returns the notations that apply to a full chord, and are written on its first note only. */
function createChordNotations(symbol: SheetSymbol, { isTablature }: VoiceContext): Xml[] {
  const { tuplet, staccato, ornament, fermata, hidden } = symbol;
  const tupletAttributes: Record<string, string> =
    isTablature || hidden ? { bracket: 'no', 'show-number': 'none' } : {};
  return [
    tuplet?.first && createElement('tuplet', '', { type: 'start', ...tupletAttributes }),
    tuplet?.last && createElement('tuplet', '', { type: 'stop' }),
    staccato && createElement('articulations', createElement('staccato')),
    ornament && createElement('ornaments', [createElement(ORNAMENTS[ornament]), LINE_BREAK]),
    fermata && createElement('fermata'),
  ].filter((notation) => notation !== undefined);
}

/** Converts one `head` of `symbol`, or a rest if `head` is undefined. */
function createNoteElement(
  symbol: SheetSymbol,
  context: VoiceContext,
  head?: Head,
  isFirstHead = true,
): Xml {
  const { length, value, tuplet, beams = [] } = symbol;
  const ties = [head?.tiedBefore && 'stop', head?.tiedAfter && 'start'].filter(
    (type) => type !== undefined,
  );
  const notations = [
    ...ties.map((type) => createElement('tied', '', { type })),
    ...(isFirstHead ? createChordNotations(symbol, context) : []),
    ...(symbol.rolled ? [createElement('arpeggiate')] : []),
    ...(context.isTablature && head
      ? [
          createElement('technical', [
            createElement('string', head.string),
            createElement('fret', head.fret),
          ]),
        ]
      : []),
  ];
  return createElement(
    'note',
    [
      length === 0 && createElement('grace', '', value === 8 ? { slash: 'yes' } : {}),
      !isFirstHead && createElement('chord'),
      createPitchOrRestElement(symbol, head),
      length > 0 && createElement('duration', length / context.ticksPerDivision),
      ties.map((type) => createElement('tie', '', { type })),
      head?.drum !== undefined &&
        createElement('instrument', '', { id: `${context.partId}-I${head.drum}` }),
      createElement('voice', context.voice),
      value > 0 && createElement('type', getNoteType(value)),
      symbol.dotted && createElement('dot'),
      head?.accidental &&
        createElement('accidental', ACCIDENTALS[toSpelling(head.fifths).alter + 2]),
      tuplet &&
        createElement('time-modification', [
          createElement('actual-notes', tuplet.actual),
          createElement('normal-notes', tuplet.normal),
        ]),
      head && context.stem && createElement('stem', context.stem),
      head?.shape && createElement('notehead', head.shape),
      createElement('staff', context.staff),
      isFirstHead && beams.map((kind, index) => createElement('beam', kind, { number: index + 1 })),
      notations.length > 0 && createElement('notations', notations),
    ],
    {
      ...(head && { id: context.allocateHeadId(head.note) }),
      ...(symbol.hidden && { 'print-object': 'no' }),
    },
  );
}

export function createNoteElements(symbol: SheetSymbol, context: VoiceContext): Xml[] {
  if (symbol.heads.length === 0) return [createNoteElement(symbol, context)];
  return symbol.heads.map((head, index) => createNoteElement(symbol, context, head, index === 0));
}
