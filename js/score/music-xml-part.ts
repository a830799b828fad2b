import { findNearestFifths, formatSpelling } from '../model/keys.js';
import { formatTimeSignature } from '../model/time-signatures.js';
import { createElement, type Xml } from '../support/xml.js';
import { SHEET_TICKS_PER_QUARTER, type EngraverOptions } from './engrave.js';
import { formatTuning } from './fretboard.js';
import { createClef, createMarkElements } from './music-xml-marks.js';
import { createNoteElements, createPitchElements, type VoiceContext } from './music-xml-notes.js';
import { computeKeyShift } from './transposition.js';
import type { Mark, Measure, Sheet, SheetBar, SheetPart } from './types.js';

/** Notation editors reserve four voice numbers per staff. */
const VOICES_PER_STAFF = 4;

/** Gives 24 divisions per quarter note. Finer rhythms get a multiple of that. */
const MAX_TICKS_PER_DIVISION = 40;

/** The centre, on the line of fifths, around which open strings are spelt. */
const TUNING_CENTRE_FIFTHS = 1.5;

const LEAD_SHEET_BARS_PER_SYSTEM = 4;

/** The tunings that are not printed. */
const STANDARD_TUNINGS = { guitar: 'E2 A2 D3 G3 B3 E4', bass: 'E1 A1 D2 G2' };

export interface PartOptions {
  /** Fills each empty bar under the chord symbols with one slash per beat. */
  slashes?: boolean;
  /** Adds a guitar diagram to each chord symbol. */
  chordDiagrams?: boolean;
}

type WriterOptions = PartOptions & Pick<EngraverOptions, 'transpose' | 'leadSheet'>;

function computeGcd(a: number, b: number): number {
  return b === 0 ? a : computeGcd(b, a % b);
}

/** Returns the largest division in which every duration and mark position is an integer. */
function computeTicksPerDivision({ staves }: SheetPart): number {
  let divisor = MAX_TICKS_PER_DIVISION;
  for (const { voices, marks } of staves.flat()) {
    for (const { tick } of marks) divisor = computeGcd(tick, divisor);
    for (const { length } of voices.flat()) divisor = computeGcd(length, divisor);
  }
  return divisor;
}

/** Describes the tablature staff, if the part has one. */
function createStaffDetails({ fretboard, staves }: SheetPart): Xml | undefined {
  if (!fretboard) return undefined;
  const { strings, capo } = fretboard;
  const tunings = strings.map((pitch, stringIndex) =>
    createElement(
      'staff-tuning',
      createPitchElements(pitch, findNearestFifths(pitch, TUNING_CENTRE_FIFTHS), 'tuning-'),
      {
        line: stringIndex + 1,
      },
    ),
  );
  const content = [
    // `alternate` marks a second notation of the music on the staff above.
    createElement('staff-type', 'alternate'),
    createElement('staff-lines', strings.length),
    tunings,
    capo > 0 && createElement('capo', capo),
  ];
  return createElement('staff-details', content, { number: staves.length });
}

/** Prints the tablature's capo and any non-standard tuning, which `staff-details` only encodes. */
function createFretboardDirection({ fretboard }: SheetPart): Xml | false {
  if (!fretboard) return false;
  const { strings, capo } = fretboard;
  const names = strings.map((pitch) =>
    formatSpelling(findNearestFifths(pitch, TUNING_CENTRE_FIFTHS)),
  );
  const text = [
    !Object.values(STANDARD_TUNINGS).includes(formatTuning(strings)) &&
      `Tuning: ${names.join(' ')}`,
    capo > 0 && `Capo ${capo}`,
  ]
    .filter(Boolean)
    .join(', ');
  const content = [
    createElement('direction-type', createElement('words', text)),
    createElement('staff', 1),
  ];
  return text !== '' && createElement('direction', content, { placement: 'above' });
}

function createTranspose({ transposition }: SheetPart): Xml | false {
  const [semitones, octaves] = [transposition % 12, Math.trunc(transposition / 12)];
  return (
    transposition !== 0 &&
    createElement('transpose', [
      createElement('diatonic', Math.round((7 * semitones) / 12)),
      createElement('chromatic', semitones),
      octaves !== 0 && createElement('octave-change', octaves),
    ])
  );
}

/** Writes one part's measures in order, and tracks the state that spans measures. */
export class PartWriter {
  readonly #sheet: Sheet;
  readonly #part: SheetPart;
  readonly #id: string;
  readonly #options: WriterOptions;
  readonly #ticksPerDivision: number;
  readonly #isDrums: boolean;
  /** The number of heads written so far, by note index. */
  readonly #headCounts = new Map<number, number>();
  /** Indexed by staff number. */
  readonly #isOctaveLineOpen: boolean[] = [];

  constructor(sheet: Sheet, part: SheetPart, id: string, options: WriterOptions) {
    this.#options = options;
    this.#sheet = sheet;
    this.#part = part;
    this.#id = id;
    this.#ticksPerDivision = computeTicksPerDivision(part);
    this.#isDrums = !!part.staves[0]?.[0]?.marks.some(({ value }) => value === 'percussion');
  }

  write(): Xml {
    const measures = this.#sheet.bars.map((bar, barIndex) => this.#writeMeasure(bar, barIndex));
    return createElement('part', measures, { id: this.#id });
  }

  #writeMeasure(bar: SheetBar, barIndex: number): Xml {
    const { count, unit } = bar.signature;
    const isPickup = bar.length < (4 * SHEET_TICKS_PER_QUARTER * count) / unit;
    const isLastBar = barIndex === this.#sheet.bars.length - 1;
    const backup = createElement(
      'backup',
      createElement('duration', bar.length / this.#ticksPerDivision),
    );
    const voices = this.#part.staves.flatMap((staff, staffIndex) =>
      staff[barIndex] ? this.#writeVoices(staff[barIndex], bar, staffIndex + 1, isLastBar) : [],
    );
    const content = [
      this.#startsSystem(bar) && createElement('print', '', { 'new-system': 'yes' }),
      this.#writeAttributes(bar, barIndex),
      barIndex === 0 && createFretboardDirection(this.#part),
      voices.map((voice, index) => [index > 0 && backup, voice]),
      isLastBar && createElement('barline', createElement('bar-style', 'light-heavy')),
    ];
    return createElement('measure', content, {
      number: bar.number,
      ...(isPickup && { implicit: 'yes' }),
    });
  }

  /** A lead sheet starts a line at each phrase, so that the form shows and chord symbols have room. */
  #startsSystem({ number }: SheetBar): boolean {
    return !!this.#options.leadSheet && number > 1 && number % LEAD_SHEET_BARS_PER_SYSTEM === 1;
  }

  /** Writes the attributes that differ from the previous bar's, or all of them in the first bar. */
  #writeAttributes({ signature, key, tick }: SheetBar, barIndex: number): Xml | false {
    const { staves } = this.#part;
    const previousBar = this.#sheet.bars[barIndex - 1];
    const fifths = staves[0]?.[barIndex]?.fifths;
    const clefs = staves.flatMap((staff, staffIndex) =>
      (staff[barIndex]?.marks ?? []).flatMap((mark) =>
        mark.kind === 'clef' && mark.tick === tick ? [createClef(mark.value, staffIndex + 1)] : [],
      ),
    );
    const mode = !this.#isDrums && createElement('mode', key.minor ? 'minor' : 'major');
    const content = [
      !previousBar && createElement('divisions', SHEET_TICKS_PER_QUARTER / this.#ticksPerDivision),
      fifths !== staves[0]?.[barIndex - 1]?.fifths &&
        createElement('key', [createElement('fifths', fifths), mode]),
      (!previousBar ||
        formatTimeSignature(previousBar.signature) !== formatTimeSignature(signature)) &&
        createElement('time', [
          createElement('beats', signature.count),
          createElement('beat-type', signature.unit),
        ]),
      !previousBar && createElement('staves', staves.length),
      // The default is a keyboard's brace.
      !previousBar && !!this.#part.fretboard && createElement('part-symbol', 'bracket'),
      ...clefs,
      !previousBar && [createStaffDetails(this.#part), createTranspose(this.#part)],
      this.#writeMeasureStyle(barIndex),
    ];
    return content.some(Boolean) && createElement('attributes', content);
  }

  /** Returns the elements of each voice. The marks are interleaved with the first voice. */
  #writeVoices(
    measure: Measure,
    bar: SheetBar,
    staff: number,
    isLastBar: boolean,
  ): (Xml | false)[][] {
    const barEndTick = bar.tick + bar.length;
    const closingMarks: Mark[] = isLastBar
      ? [{ kind: 'octave line', tick: barEndTick, value: 0 }]
      : [];
    const marks = [...measure.marks, ...closingMarks].filter(
      ({ kind, tick }) => kind !== 'clef' || tick > bar.tick,
    );
    marks.sort((a, b) => a.tick - b.tick);
    const consumeMarksBefore = (endTick: number, cursorTick: number): (Xml | false)[] =>
      marks
        .splice(0, marks.filter(({ tick }) => tick < endTick).length)
        .flatMap((mark) => this.#writeMark(mark, measure, bar, staff, cursorTick));

    return measure.voices.map((symbols, voice) => {
      const context = this.#createVoiceContext(measure, staff, voice);
      const elements = symbols.flatMap((symbol) => [
        ...consumeMarksBefore(symbol.tick + Math.max(1, symbol.length), symbol.tick),
        ...createNoteElements(symbol, context),
      ]);
      return [...elements, ...consumeMarksBefore(Infinity, barEndTick)];
    });
  }

  /** Whether `slashes` is enabled, and the staff of the chord symbols is empty in this bar. */
  #hasSlashes(barIndex: number): boolean {
    if (!this.#options.slashes || this.#part !== this.#sheet.parts[0]) return false;
    const symbols = this.#part.staves[0]?.[barIndex]?.voices.flat();
    return !!symbols && symbols.every(({ heads }) => heads.length === 0);
  }

  /** Starts or stops slash notation, which replaces the rests on the page and is silent. */
  #writeMeasureStyle(barIndex: number): Xml | false {
    const hasSlashes = this.#hasSlashes(barIndex);
    if (hasSlashes === this.#hasSlashes(barIndex - 1)) return false;
    const attributes = { type: hasSlashes ? 'start' : 'stop', 'use-stems': 'no' };
    return createElement('measure-style', createElement('slash', '', attributes), { number: 1 });
  }

  /** Chord symbols are at concert pitch, except in a single part, where they match its key. */
  #computeChordShift(measure: Measure, { key }: SheetBar): number {
    return this.#sheet.parts.length > 1 || this.#isDrums
      ? computeKeyShift(key.fifths, this.#options.transpose ?? 0)
      : measure.fifths - key.fifths;
  }

  /** Diagrams follow this part's capo if it is a guitar in standard tuning. */
  #getDiagramCapo(): number | undefined {
    if (!this.#options.chordDiagrams) return undefined;
    const { strings = [], capo = 0 } = this.#part.fretboard ?? {};
    return formatTuning(strings) === STANDARD_TUNINGS.guitar ? capo : 0;
  }

  #writeMark(
    mark: Mark,
    measure: Measure,
    bar: SheetBar,
    staff: number,
    cursorTick: number,
  ): (Xml | false)[] {
    const isOctaveLineOpen = this.#isOctaveLineOpen[staff] ?? false;
    if (mark.kind === 'octave line') this.#isOctaveLineOpen[staff] = mark.value !== 0;
    return createMarkElements(mark, {
      ...{ sheet: this.#sheet, bar, staff, isOctaveLineOpen },
      keyShiftFifths: this.#computeChordShift(measure, bar),
      diagramCapo: this.#getDiagramCapo(),
      offset: (mark.tick - cursorTick) / this.#ticksPerDivision,
    });
  }

  #createVoiceContext({ voices }: Measure, staff: number, voice: number): VoiceContext {
    const isTablature = !!this.#part.fretboard && staff > 1;
    const hasTwoVoices = voices.length > 1;
    return {
      partId: this.#id,
      staff,
      voice: VOICES_PER_STAFF * (staff - 1) + voice + 1,
      stem: isTablature
        ? 'none'
        : voice > 0
          ? 'down'
          : hasTwoVoices || this.#isDrums
            ? 'up'
            : undefined,
      isTablature,
      ticksPerDivision: this.#ticksPerDivision,
      allocateHeadId: (noteIndex) => {
        const count = (this.#headCounts.get(noteIndex) ?? 0) + 1;
        this.#headCounts.set(noteIndex, count);
        return count > 1 ? `n${noteIndex}-${count}` : `n${noteIndex}`;
      },
    };
  }
}
