// The engraver's options and output.
import { callWithPackedInput } from './score-module.js';
import type { SheetPart } from './types.js';

export const SHEET_TICKS_PER_QUARTER = 960;

/** The resolution of `EngraverOutput.playback`. */
export const PLAYBACK_STEPS_PER_BEAT = 720;

export interface EngraverOptions {
  /** Writes only the melody and its chord symbols, on one staff. */
  leadSheet?: boolean;
  /** Adds a tablature staff under each guitar and bass. The default is true. */
  tablature?: boolean;
  /** Writes transposing instruments at sounding pitch. */
  concertPitch?: boolean;
  /** Semitones by which to transpose the notes, keys and chords. */
  transpose?: number;
  /** The shortest note value to write: 8 is an eighth note. */
  shortestValue?: 4 | 8 | 16 | 32;
  /** If false, tuplets are rounded to plain note values. */
  tuplets?: boolean;
  /**
   * If false, trills, mordents, grace notes and rolls are reduced to their principal notes. The
   * default is true, unless `shortestValue` is set.
   */
  ornaments?: boolean;
  /** The default is true, except for solo piano, one line, or music that changes chord on most beats. */
  chordSymbols?: boolean;
}

/** The JSON form of `Score` in the core. */
export interface EngraverOutput {
  /** The index in the timeline's bars of the first written bar. */
  firstBar: number;
  /** The tick of each written bar's start, followed by that of the last bar's end. */
  barLines: number[];
  parts: Pick<SheetPart, 'source' | 'transposition' | 'staves' | 'fretboard'>[];
  hasChordSymbols?: true;
  /** One entry per note. Steps count from the timeline's first bar line. */
  playback: [writtenAs: number, startSteps: number, endSteps: number][];
}

/** Runs the engraver on the output of `packPerformance()`. */
export function engrave(performance: Float64Array, options: EngraverOptions): EngraverOutput {
  const { leadSheet = false, tablature = true, concertPitch = false, transpose = 0 } = options;
  const { shortestValue, tuplets = true, ornaments = shortestValue === undefined } = options;
  const minSlotTicks = shortestValue ? (4 * SHEET_TICKS_PER_QUARTER) / shortestValue : 0;
  const optionValues = [
    leadSheet,
    tablature,
    concertPitch,
    transpose,
    minSlotTicks,
    tuplets,
    ornaments,
    options.chordSymbols ?? -1,
  ];
  return callWithPackedInput('engrave', performance, optionValues.map(Number)) as EngraverOutput;
}
