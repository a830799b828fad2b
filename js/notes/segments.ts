// Splits a recording into segments that workers process independently.
import { platform } from '#platform';
import type { Recording } from '../audio/recording.js';
import { BLOCKS_PER_SECOND, SEGMENT_ALIGNMENT_SECONDS } from '../model/frame-grid.js';

/** Level and tuning depend on the 32 s before a frame, and the downmix on 4 s more. */
const WARM_UP_SECONDS = 40;

/** The audio to read past a segment's end. It exceeds the core's delay without the decoder's. */
export const POST_ROLL_SECONDS = 5;

/** The cost of a segment's warm-up and pre-roll, in seconds of fully analysed audio. */
const LEAD_IN_COST_SECONDS = 14;

/** After this much audio, restarting a worker to release its memory has a negligible cost. */
export const LONG_AUDIO_SECONDS = 600;

/** Each worker has its own heap, so more are used only on request. */
const DEFAULT_MAX_WORKER_COUNT = 4;

/** The range [start, end) for which one job is responsible. All fields have the same unit. */
export interface Segment {
  start: number;
  end: number;
  /** Where the job starts processing: `start` minus the pre-roll. It is the core's time zero. */
  origin: number;
}

/** A segment in seconds, for the core's spectrum stream. */
export interface AnalysisSegment extends Segment {
  /** The length of the audio before `origin` that only initialises level and tuning. */
  warmUpSeconds: number;
}

export function getWorkerCount(maxCount = DEFAULT_MAX_WORKER_COUNT): number {
  return Math.min(maxCount, platform.getCoreCount());
}

/** Returns `count` adjacent segments. Segment i runs from `getBoundary(i)` to `getBoundary(i + 1)`. */
export function splitIntoSegments(
  count: number,
  getBoundary: (index: number) => number,
  preRoll: number,
): Segment[] {
  return Array.from({ length: count }, (_, index) => {
    const start = getBoundary(index);
    return { start, end: getBoundary(index + 1), origin: Math.max(0, start - preRoll) };
  });
}

/**
 * Returns `targetCount` segments of about equal cost, in which the core computes the same frames
 * as in one continuous stream. The last has no end, since a header may understate the duration.
 * There is one segment if `targetCount` is 0, or if the core's blocks at `sampleRate` do not start
 * on integer seconds.
 */
export function planAnalysisSegments(
  sampleRate: number,
  durationSeconds: number,
  targetCount: number,
): AnalysisSegment[] {
  const count = sampleRate % BLOCKS_PER_SECOND === 0 ? Math.max(1, targetCount) : 1;
  const getBoundary = (index: number): number => {
    if (index === 0) return 0;
    if (index === count) return Infinity;
    const seconds =
      LEAD_IN_COST_SECONDS + (index * (durationSeconds - LEAD_IN_COST_SECONDS)) / count;
    return SEGMENT_ALIGNMENT_SECONDS * Math.round(seconds / SEGMENT_ALIGNMENT_SECONDS);
  };
  return splitIntoSegments(count, getBoundary, SEGMENT_ALIGNMENT_SECONDS).map((segment) => ({
    ...segment,
    warmUpSeconds: Math.min(segment.origin, WARM_UP_SECONDS),
  }));
}

/** Decodes `recording` from the start of the segment's warm-up. The caller stops the iteration. */
export function readSegmentChunks(
  recording: Recording,
  { origin, warmUpSeconds }: Pick<AnalysisSegment, 'origin' | 'warmUpSeconds'>,
): AsyncIterable<Float32Array[]> {
  return recording.readChunks((origin - warmUpSeconds) * recording.sampleRate);
}
