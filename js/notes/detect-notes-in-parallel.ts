import { compactNote, type DetectedNote } from '../model/detected-notes.js';
import type { AddedAudio, JobOptions, Operation } from '../runtime/operation.js';
import { joinBytes } from '../support/bytes.js';
import type { NoteDetection } from './detect-notes-job.js';
import type { Evidence, StreamSettings } from './note-stream.js';
import {
  getWorkerCount,
  LONG_AUDIO_SECONDS,
  planAnalysisSegments,
  type AnalysisSegment,
} from './segments.js';

/** For a shorter segment, the warm-up costs more than another worker saves. */
const MIN_SEGMENT_SECONDS = 60;

/** A tuning beyond this may be estimated as sharp or flat, and a stream keeps its first choice. */
const AMBIGUOUS_TUNING_CENTS = 30;

const FULL_RECORDING: AnalysisSegment = { start: 0, end: Infinity, origin: 0, warmUpSeconds: 0 };

function hasConflictingTunings(notes: DetectedNote[]): boolean {
  return [1, -1].every((sign) =>
    notes.some((note) => sign * note.tuningCents > AMBIGUOUS_TUNING_CENTS),
  );
}

/** Detects a recording's notes, on several workers if it is long. The result is the same as on one. */
export async function detectNotesInParallel(
  operation: Operation,
  { inputIndex, durationSeconds, sampleRate }: AddedAudio,
  settings: StreamSettings,
  options: JobOptions & { workers?: number },
): Promise<NoteDetection> {
  const { progressWeight = 0, onNotes, workers } = options;
  // With a random start or in live mode, a frame depends on all earlier frames.
  const maxCount = settings.randomStart || settings.liveDecoder ? 1 : getWorkerCount(workers);
  const targetCount = Math.min(maxCount, Math.floor(durationSeconds / MIN_SEGMENT_SECONDS));
  const segments = planAnalysisSegments(sampleRate, durationSeconds, targetCount);
  const getSegmentEnd = (index: number): number => segments[index]?.end ?? Infinity;
  const runSegment = async (segment: AnalysisSegment, job: JobOptions): Promise<NoteDetection> => {
    const notes: DetectedNote[] = [];
    const collectNotes = (batch: DetectedNote[]): void => {
      notes.push(...batch.map(compactNote));
      job.onNotes?.(batch);
    };
    const detection = await operation.runJob(
      'detectSegmentNotes',
      { inputIndex, settings, segment },
      { ...job, onNotes: collectNotes },
    );
    return { notes, ...detection };
  };

  const detections = await Promise.all(
    segments.map((segment, index) =>
      runSegment(segment, {
        progressWeight: progressWeight / segments.length,
        onNotes: index === 0 ? onNotes : undefined,
        terminateAfterJob: durationSeconds / segments.length > LONG_AUDIO_SECONDS,
      }),
    ),
  );
  // The audio ends in the last segment, or in an earlier one if the header overstated the duration.
  const { duration } = detections.find(
    (detection, index) => detection.duration < getSegmentEnd(index),
  ) as NoteDetection;
  const isConflicting =
    segments.length > 1 && hasConflictingTunings(detections.flatMap(({ notes }) => notes));
  const accepted = isConflicting ? [await runSegment(FULL_RECORDING, {})] : detections;
  const notes = accepted.flatMap((detection) => detection.notes);
  const unreportedNotes = notes.filter((note) => note.start >= getSegmentEnd(0));
  if (unreportedNotes.length > 0) onNotes?.(unreportedNotes);
  const joinEvidence = (name: keyof Evidence): Uint8Array =>
    joinBytes(accepted.flatMap(({ evidence }) => evidence?.[name] ?? []));
  return {
    notes,
    evidence: settings.retainsEvidence
      ? { activations: joinEvidence('activations'), probabilities: joinEvidence('probabilities') }
      : undefined,
    lowConfidenceNotes: accepted.flatMap(({ lowConfidenceNotes }) => lowConfidenceNotes ?? []),
    unassignedNotes: settings.detectsLowConfidenceNotes ? notes : undefined,
    isLoud: detections.some(({ isLoud }) => isLoud),
    onsetBands: joinBytes(accepted.flatMap(({ onsetBands }) => onsetBands ?? [])),
    duration,
    warnings: [...new Set(detections.flatMap(({ warnings }) => warnings))],
  };
}
