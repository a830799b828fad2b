// Decides how much of a score's own timeline replaces the estimated one.
import { rebar } from '../model/bars.js';
import {
  formatTimeSignature,
  getQuartersPerBeat,
  parseTimeSignature,
  resizeTimeSignature,
} from '../model/time-signatures.js';
import { Timeline } from '../model/timeline.js';
import type { Music, Score } from '../model/types.js';
import type { RhythmOptions } from './rhythm-options.js';

/** The subdivisions of a beat that form the grid: 32nd notes and 32nd-note triplets. */
const GRID_DIVISIONS = [8, 12];

/** An onset within this many beats of a grid point is on the grid. By chance, 32% of onsets are. */
const GRID_TOLERANCE_BEATS = 0.01;

const MIN_ON_GRID_FRACTION = 0.8;

/** Two tempi within this fraction of each other are at the same metrical level. */
const TEMPO_TOLERANCE_FRACTION = 0.05;

/** Whether the notes were entered or quantised on `timeline`, as opposed to played freely. */
function areNotesOnGrid({ notes }: Score, timeline: Timeline): boolean {
  const onGridNotes = notes.filter(({ start }) => {
    const position = timeline.toPosition(start);
    return GRID_DIVISIONS.some(
      (count) => Math.abs(position - Math.round(position * count) / count) < GRID_TOLERANCE_BEATS,
    );
  });
  return onGridNotes.length >= MIN_ON_GRID_FRACTION * notes.length;
}

/**
 * Returns `estimate` with the beats, bars and keys of `score`, if its notes lie on its own grid.
 * `options` take precedence: `tempo`, `steady`, or a `metre` with another beat unit select the
 * estimated beats, while `metre` and `downbeat` otherwise only move the stated bar lines.
 */
export function applyStatedTimeline(estimate: Music, score: Score, options: RhythmOptions): Music {
  if ((score.beats?.length ?? 0) < 2) return estimate;
  const statedTimeline = new Timeline(score);
  // The bars of sheet music hold, however many grace notes and tuplets are off the grid.
  if (!('writtenBars' in score) && !areNotesOnGrid(score, statedTimeline)) return estimate;

  const stated = statedTimeline.toFields();
  const statedSignature = statedTimeline.bars.find(
    ({ beatCount }) => beatCount === stated.metre,
  )?.signature;
  const { tempo, steady, metre, downbeat } = options;
  let signature = parseTimeSignature(metre);
  // A plain number counts felt beats, and so keeps the stated beat unit.
  if (signature && statedSignature && !String(metre).includes('/'))
    signature = resizeTimeSignature(statedSignature, signature.count);
  const changesBeatUnit =
    !!signature &&
    !!statedSignature &&
    getQuartersPerBeat(signature) !== getQuartersPerBeat(statedSignature);
  const usesStatedBeats = tempo === undefined && !steady && !changesBeatUnit;
  const usesStatedKeys = options.key === undefined && !!(score.key ?? score.keys?.length);

  const { notes, sources, duration } = score;
  const { keys } = usesStatedKeys ? stated : estimate;
  const fields = { ...(usesStatedBeats ? stated : estimate), key: undefined, keys };
  const barEdits = usesStatedBeats
    ? { metre: signature && formatTimeSignature(signature), downbeat }
    : {};
  const timeline = new Timeline(rebar({ ...fields, notes, sources, duration }, barEdits));
  // Swing was estimated on the estimated beats, and is meaningless at another metrical level.
  const isSameLevel = Math.abs(timeline.tempo / estimate.tempo - 1) < TEMPO_TOLERANCE_FRACTION;
  const isSimpleTime = (signature ?? statedSignature)?.unitsInBeat === 1;
  const swing = usesStatedBeats
    ? (score.swing ?? (estimate.swing && isSameLevel && isSimpleTime))
    : estimate.swing;
  return { ...estimate, ...timeline.toFields(), swing };
}
