import { completeScore } from '../model/complete.js';
import { C_MAJOR, parseKey } from '../model/keys.js';
import { COMMON_TIME, formatTimeSignature } from '../model/time-signatures.js';
import { Timeline } from '../model/timeline.js';
import type { Score } from '../model/types.js';
import {
  BOOLEAN_VALIDATOR,
  checkOptions,
  oneOf,
  STRING_VALIDATOR,
  type Schema,
} from '../support/options.js';
import { findMostFrequent } from '../support/statistics.js';
import { arrangeChart, sampleChords, type ArrangementOptions } from './chart-bars.js';
import { formatChordPro, formatPlainText, type ChordChart } from './chart-formats.js';
import { TRANSPOSE_VALIDATOR } from './chords.js';
import { FRETBOARD_SCHEMA } from './fretboard.js';
import { computeKeyShift } from './transposition.js';

export interface ChordChartOptions extends ArrangementOptions {
  /** The default is `chordpro`. */
  format?: 'chordpro' | 'text';
  title?: string;
}

function createChordChartSchema(): Schema<ChordChartOptions> {
  const [expectedFret, isFret] = FRETBOARD_SCHEMA.capo;
  return {
    format: oneOf(['chordpro', 'text']),
    title: STRING_VALIDATOR,
    capo: [`"auto" or ${expectedFret}`, (value) => value === 'auto' || isFret(value)],
    simplify: BOOLEAN_VALIDATOR,
    transpose: TRANSPOSE_VALIDATOR,
  };
}

/** Returns the chords of `input` bar by bar, with guitar shapes and with repeated sections marked. */
export function toChordChart(input: Score, options: ChordChartOptions = {}): string {
  const score = completeScore(input);
  checkOptions(options, createChordChartSchema());
  const { format, title, transpose = 0 } = options;
  const timeline = new Timeline(score);
  const { fifths, minor } = parseKey(timeline.toFields().key) ?? C_MAJOR;
  const timeSignatures = timeline.bars.map(({ signature }) => formatTimeSignature(signature));
  const chart: ChordChart = {
    title,
    key: { fifths: fifths + computeKeyShift(fifths, transpose), minor },
    timeSignature: findMostFrequent(timeSignatures) ?? formatTimeSignature(COMMON_TIME),
    tempo: Math.round(timeline.tempo),
    hasSwing: score.swing ?? false,
    ...arrangeChart(sampleChords(score.chords ?? [], timeline), options),
  };
  return format === 'text' ? formatPlainText(chart) : formatChordPro(chart);
}
