import { EigennoteError } from '../support/errors.js';
import { findFloorIndex, computeMedian, computeQuantile } from '../support/statistics.js';
import { MAX_BEAT_COUNT } from './limits.js';

export const DEFAULT_TEMPO_BPM = 120;

/** Local tempo is averaged over this many beats, which cancels the jitter of single beats. */
const TEMPO_WINDOW_BEATS = 4;

/** A stated tempo may have been rounded to an integer. */
const TEMPO_TOLERANCE_BPM = 0.5;

/** Returns the tempo in BPM of each window of `beats`, which are in seconds. */
function computeLocalTempi(beats: number[]): number[] {
  const windowBeats = Math.min(TEMPO_WINDOW_BEATS, beats.length - 1);
  return beats
    .slice(windowBeats)
    .map((time, index) => (60 * windowBeats) / (time - (beats[index] ?? 0)));
}

/** Returns the median local tempo, rounded to 0.1 BPM. */
export function computeMedianTempo(beats: number[]): number {
  return Math.round(10 * computeMedian(computeLocalTempi(beats))) / 10;
}

/** Whether `tempo` is the initial tempo of `beats`, or in the interquartile range of their tempi. */
export function matchesTempo(beats: number[], tempo: number): boolean {
  const tempi = computeLocalTempi(beats);
  const isInRange = (min: number, max: number): boolean =>
    tempo >= min - TEMPO_TOLERANCE_BPM && tempo <= max + TEMPO_TOLERANCE_BPM;
  const [initialTempo = 0] = tempi;
  return (
    isInRange(initialTempo, initialTempo) ||
    isInRange(computeQuantile(tempi, 0.25), computeQuantile(tempi, 0.75))
  );
}

/** Throws BAD_NOTES before more than MAX_BEAT_COUNT beats are allocated. */
function checkBeatCount(beatCount: number): void {
  if (beatCount <= MAX_BEAT_COUNT) return;
  const message = `The music has ${Math.ceil(beatCount)} beats, and the limit is ${MAX_BEAT_COUNT}.`;
  throw new EigennoteError('BAD_NOTES', message);
}

/** Returns beat times from within one beat of zero to past `endSeconds`, one at `anchorSeconds`. */
export function createConstantTempoBeats(
  tempo: number,
  anchorSeconds: number,
  endSeconds: number,
): number[] {
  const beatSeconds = 60 / tempo;
  const firstTime = anchorSeconds % beatSeconds;
  const beatCount = Math.max(2, Math.floor((endSeconds - firstTime) / beatSeconds) + 2);
  checkBeatCount(beatCount);
  return Array.from({ length: beatCount }, (_, beat) => firstTime + beat * beatSeconds);
}

/**
 * A piecewise-linear map between seconds and positions. A position is a fractional index into
 * `beatTimes`. The first and last intervals are extrapolated.
 */
export class BeatGrid {
  readonly beatTimes: number[];

  /** Requires at least two beats, and appends more until one is at or after `endSeconds`. */
  constructor(beatTimes: number[], endSeconds = 0) {
    this.beatTimes = [...beatTimes];
    const lastBeat = Math.ceil(this.toPosition(endSeconds));
    checkBeatCount(Math.max(lastBeat, beatTimes.length - 1) - this.toPosition(0));
    while (this.beatTimes.length <= lastBeat)
      this.beatTimes.push(this.toSeconds(this.beatTimes.length));
  }

  toPosition(seconds: number): number {
    const beat = Math.min(this.beatTimes.length - 2, findFloorIndex(this.beatTimes, seconds));
    const [start = 0, end = 1] = [this.beatTimes[beat], this.beatTimes[beat + 1]];
    return beat + (seconds - start) / (end - start);
  }

  toSeconds(position: number): number {
    const beat = Math.max(0, Math.min(this.beatTimes.length - 2, Math.floor(position)));
    const [start = 0, end = 1] = [this.beatTimes[beat], this.beatTimes[beat + 1]];
    return start + (position - beat) * (end - start);
  }

  findNearestBeat(seconds: number): number {
    // Adding 0 converts -0 to 0.
    return Math.round(this.toPosition(seconds)) + 0;
  }
}
