import { completeScore } from '../model/complete.js';
import { getProgramFrettedKind } from '../model/general-midi.js';
import { findLatestEnd } from '../model/notes.js';
import { createPartsValidator } from '../model/parts-option.js';
import { splitPedalBySource } from '../model/pedal.js';
import { getQuartersPerBeat } from '../model/time-signatures.js';
import { Timeline } from '../model/timeline.js';
import type { CompleteScore, Score } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';
import { BOOLEAN_VALIDATOR, checkOptions, oneOf, type Schema } from '../support/options.js';
import { TRANSPOSE_VALIDATOR } from './chords.js';
import {
  engrave,
  SHEET_TICKS_PER_QUARTER,
  type EngraverOptions,
  type EngraverOutput,
} from './engrave.js';
import { FRETBOARD_SCHEMA, type FretboardOptions } from './fretboard.js';
import { packPerformance } from './performance.js';
import type { Measure, Sheet, SheetBar } from './types.js';

/**
 * The limit on bars times staves. Time and memory grow with that product, also where the bars are
 * empty. It allows 11 staves for 12 hours of 4/4 at 120 BPM.
 */
const MAX_MEASURE_COUNT = 250_000;

export interface SheetOptions extends EngraverOptions, FretboardOptions {
  /** The indices of the sources to write. Bar numbers remain those of the full score. */
  parts?: number[];
}

export function createSheetSchema({ sources }: CompleteScore): Schema<SheetOptions> {
  return {
    ...FRETBOARD_SCHEMA,
    parts: createPartsValidator(sources.length),
    leadSheet: BOOLEAN_VALIDATOR,
    tablature: BOOLEAN_VALIDATOR,
    chordSymbols: BOOLEAN_VALIDATOR,
    concertPitch: BOOLEAN_VALIDATOR,
    transpose: TRANSPOSE_VALIDATOR,
    shortestValue: oneOf([4, 8, 16, 32]),
    tuplets: BOOLEAN_VALIDATOR,
    ornaments: BOOLEAN_VALIDATOR,
  };
}

/**
 * Throws BAD_NOTES if the bars from the first note to the last, times the staves, exceed
 * MAX_MEASURE_COUNT. A piano, or a guitar or bass with tablature, counts as two staves.
 */
function checkSheetSize(
  { notes, sources }: CompleteScore,
  timeline: Timeline,
  visibleSources: number[],
  { leadSheet = false, tablature = true }: SheetOptions,
): void {
  const lastSeconds = findLatestEnd(notes);
  const firstSeconds = notes.reduce((min, { start }) => Math.min(min, start), lastSeconds);
  const findBarIndex = (seconds: number): number =>
    timeline.findBarIndex(timeline.toPosition(seconds));
  const barCount = findBarIndex(lastSeconds) - findBarIndex(firstSeconds) + 1;
  const staffCounts = sources.map(({ family, program, tuning }, index) => {
    const isFretted = tuning !== undefined || !!getProgramFrettedKind(program);
    if (!visibleSources.includes(index)) return 0;
    return family === 'piano' || (tablature && isFretted) ? 2 : 1;
  });
  const staffCount = leadSheet ? 1 : staffCounts.reduce<number>((sum, count) => sum + count, 0);
  if (barCount * staffCount <= MAX_MEASURE_COUNT) return;
  throw new EigennoteError(
    'BAD_NOTES',
    `The score has ${barCount} bars on ${staffCount} staves, and the limit on bars times staves is ` +
      `${MAX_MEASURE_COUNT}. Its last note ends at ${lastSeconds} seconds. ` +
      'Remove any stray late note, or select fewer "parts".',
  );
}

function removePedalMarks(staves: Measure[][]): void {
  for (const measure of staves.flat())
    measure.marks = measure.marks.filter(({ kind }) => kind !== 'pedal');
}

/** Combines the engraver's bar lines, in ticks, with the timeline's times, signatures and keys. */
function toSheetBars({ firstBar, barLines }: EngraverOutput, timeline: Timeline): SheetBar[] {
  return barLines.slice(1).flatMap((endTick, index) => {
    // packPerformance() appends a copy of the timeline's last bar.
    const extraBarCount = firstBar + index >= timeline.bars.length ? 1 : 0;
    const bar = timeline.bars[firstBar + index - extraBarCount];
    if (!bar) return [];
    const { signature, key } = bar;
    const tick = barLines[index] ?? 0;
    const length = endTick - tick;
    const endBeat = bar.firstBeat + (1 + extraBarCount) * bar.beatCount;
    // A pickup has fewer beats than the timeline's bar.
    const beatCount = length / SHEET_TICKS_PER_QUARTER / getQuartersPerBeat(signature);
    const [start, end] = [timeline.toSeconds(endBeat - beatCount), timeline.toSeconds(endBeat)];
    return [{ number: bar.number + extraBarCount, start, end, tick, length, signature, key }];
  });
}

/** The implementation of `toSheet()`. The caller has validated `options`. */
export function createSheet(score: CompleteScore, options: SheetOptions): Sheet {
  const timeline = new Timeline(score);
  const { parts = score.sources.map((_, index) => index) } = options;
  checkSheetSize(score, timeline, parts, options);
  const isVisible = (sourceIndex: number): boolean => parts.includes(sourceIndex);
  const output = engrave(packPerformance(score, timeline, options, isVisible), options);
  // The engraver marks the score's pedal on every piano.
  const pedals = splitPedalBySource(score);
  for (const { source, staves } of output.parts)
    if (pedals[source]?.length === 0) removePedalMarks(staves);
  return {
    bars: toSheetBars(output, timeline),
    parts: output.parts.map((part) => {
      const { name = '', program = 0 } = score.sources[part.source] ?? {};
      return { ...part, name, program };
    }),
    chords: output.hasChordSymbols ? (score.chords ?? []).map(({ name }) => name) : [],
    swing: score.swing ?? false,
    writtenAs: output.playback.map(([noteIndex]) => noteIndex),
  };
}

/** Returns sheet music as plain data. Each note head has the index of its note in `input.notes`. */
export function toSheet(input: Score, options: SheetOptions = {}): Sheet {
  const score = completeScore(input);
  checkOptions(options, createSheetSchema(score));
  return createSheet(score, options);
}
