import pLimit from 'p-limit';
import type { RecordingFeatures } from '#extras';
import type { DetectedNote } from '../model/detected-notes.js';
import { SEGMENT_ALIGNMENT_SECONDS } from '../model/frame-grid.js';
import { compareByStartThenPitch } from '../model/notes.js';
import { getWorkerCount, planAnalysisSegments, POST_ROLL_SECONDS } from '../notes/segments.js';
import type { Operation } from '../runtime/operation.js';
import { createActiveNoteLookup, selectRelativeNotes } from './active-notes.js';
import type { FeatureSegment } from './features-job.js';

/** The segments do not depend on the number of workers, so the result does not either. */
const SEGMENT_SECONDS = 100;

/** For a shorter recording, a second segment's warm-up costs more than another worker saves. */
const MIN_SPLIT_SECONDS = 60;

/** The recording's properties, and the scheduling options of one pass over it. */
export interface PassSettings {
  sampleRate: number;
  channelCount: number;
  /** Seconds. */
  duration: number;
  tuningCents: number;
  workers?: number;
  /** This pass's fraction of the whole operation. */
  progressWeight: number;
}

/** `contextSeconds` is the audio that the networks need on each side of a segment. */
function planFeatureSegments(
  notes: DetectedNote[],
  { sampleRate, duration, tuningCents }: PassSettings,
  contextSeconds: number,
): FeatureSegment[] {
  const findActiveNotes = createActiveNoteLookup(notes);
  // The standard pre-roll is one alignment step, and covers any shorter context.
  const extraPreRoll =
    SEGMENT_ALIGNMENT_SECONDS * Math.floor(contextSeconds / SEGMENT_ALIGNMENT_SECONDS);
  // An even count keeps two workers equally busy.
  const pairCount = Math.max(1, Math.round(duration / (2 * SEGMENT_SECONDS)));
  const targetCount = duration < MIN_SPLIT_SECONDS ? 1 : 2 * pairCount;
  return planAnalysisSegments(sampleRate, duration, targetCount).map((segment) => {
    const { start, end } = segment;
    const origin = Math.max(0, segment.origin - extraPreRoll);
    const lastEnd = findActiveNotes(start, end).reduce(
      (maxEnd, index) => Math.max(maxEnd, notes[index]?.end ?? 0),
      end + contextSeconds,
    );
    const readEnd = lastEnd + POST_ROLL_SECONDS;
    const noteIndices = findActiveNotes(origin, readEnd);
    return {
      origin,
      warmUpSeconds: Math.min(origin, segment.warmUpSeconds),
      start: start - origin,
      end: end - origin,
      readEnd: readEnd - origin,
      notes: selectRelativeNotes(notes, noteIndices, origin),
      noteIndices,
      tuningCents,
    };
  });
}

/** Reads the recording, in parallel segments, and measures its drums, f0 and `pitchedNotes`. */
export async function extractSourceFeatures(
  operation: Operation,
  pitchedNotes: DetectedNote[],
  settings: PassSettings,
): Promise<RecordingFeatures> {
  const { sampleRate, duration, tuningCents, workers } = settings;
  const notes = [...pitchedNotes].sort(compareByStartThenPitch);
  const { featureSeconds } = await operation.runJob('getNetworkContext', sampleRate);
  const plan = planFeatureSegments(notes, settings, featureSeconds);
  const progressWeight = settings.progressWeight / plan.length;
  const segments = await pLimit(getWorkerCount(workers)).map(plan, (segment) =>
    operation.runJob('extractSegmentFeatures', segment, { progressWeight }),
  );
  return { notes, segments, duration, tuningCents };
}
