import type { Activations } from '../model/activations.js';
import { shiftNote, type DetectedNote } from '../model/detected-notes.js';
import { FRAMES_PER_SECOND, ONSET_BAND_COUNT } from '../model/frame-grid.js';
import { MAX_PITCH, MIN_PITCH, roundSeconds } from '../model/notes.js';
import type { JobContext } from '../runtime/job-context.js';
import { joinBytes } from '../support/bytes.js';
import { NoteStream, type Evidence, type StreamSettings } from './note-stream.js';
import { POST_ROLL_SECONDS, readSegmentChunks, type AnalysisSegment } from './segments.js';

/** In seconds of audio. */
const PROGRESS_INTERVAL_SECONDS = 2;

const PITCH_COUNT = MAX_PITCH - MIN_PITCH + 1;

export interface DetectNotesRequest {
  inputIndex: number;
  settings: StreamSettings;
  /** The job returns the notes that start in this segment. */
  segment: AnalysisSegment;
}

export interface NoteDetection {
  notes: DetectedNote[];
  /** With `detectsLowConfidenceNotes`: the notes of a tracker with a far lower onset threshold. */
  lowConfidenceNotes?: DetectedNote[];
  /** With `detectsLowConfidenceNotes`: `notes` as they were before source assignment. */
  unassignedNotes?: DetectedNote[];
  /** Whether any chunk of the audio is loud. */
  isLoud?: boolean;
  /** The spectral flux, ONSET_BAND_COUNT bytes per frame, for beat tracking. */
  onsetBands?: Uint8Array;
  /** With `retainsEvidence`. */
  evidence?: Evidence;
  /** With `keepActivations`. */
  activations?: Activations;
  duration: number;
  warnings: string[];
}

/** Unrounded times would differ in their last bits with the segment's origin, and so would stems. */
function roundNoteTimes(note: DetectedNote): DetectedNote {
  return {
    ...note,
    start: roundSeconds(note.start),
    end: roundSeconds(note.end),
    release: roundSeconds(note.release),
  };
}

/** Detects the notes of one segment. They are sent with the progress reports, and not returned. */
export async function detectSegmentNotes(
  context: JobContext,
  { inputIndex, settings, segment }: DetectNotesRequest,
): Promise<Omit<NoteDetection, 'notes'>> {
  const { start, end, origin, warmUpSeconds } = segment;
  const recording = await context.openRecording(inputIndex);
  const stream = context.deleteAfterJob(
    new NoteStream(context.core, recording, { ...settings, warmUpSeconds }),
  );

  const startsInSegment = (note: DetectedNote): boolean =>
    origin + note.start >= start && origin + note.start < end;
  const selectSegmentNotes = (notes: DetectedNote[]): DetectedNote[] =>
    notes
      .filter(startsInSegment)
      .map((note) => roundNoteTimes(shiftNote(stream.finalizeNote(note), origin)));
  let [startedCount, reportedCount, reportedSeconds] = [0, 0, start];
  if (end < Infinity) stream.onNoteOn = (note) => (startedCount += Number(startsInSegment(note)));
  const onsetChunks: Uint8Array[] = [];
  stream.onOnsetBands = (bands) => bands.length > 0 && onsetChunks.push(bands);

  const activationChunks: Uint8Array[] = [];
  const probabilityChunks: Uint8Array[] = [];
  if (settings.retainsEvidence) {
    stream.onEvidence = ({ activations, probabilities }) => {
      if (activations.length > 0) activationChunks.push(activations);
      if (probabilities.length > 0) probabilityChunks.push(probabilities);
    };
  }
  const joinSegmentFrames = (chunks: Uint8Array[], bytesPerFrame: number): Uint8Array =>
    joinBytes(chunks).slice(
      bytesPerFrame * FRAMES_PER_SECOND * (start - origin),
      bytesPerFrame * FRAMES_PER_SECOND * (end - origin),
    );

  const minReadSeconds = end + POST_ROLL_SECONDS + stream.decoderDelaySeconds;
  const unreportedNotes: DetectedNote[] = [];
  let isSegmentComplete = false;
  for await (const channels of readSegmentChunks(recording, segment)) {
    unreportedNotes.push(...selectSegmentNotes(stream.push(channels)));
    const seconds = origin + stream.durationSeconds;
    const endedCount = reportedCount + unreportedNotes.length;
    isSegmentComplete = seconds > minReadSeconds && endedCount === startedCount;
    if (isSegmentComplete) break;
    if (seconds < reportedSeconds + PROGRESS_INTERVAL_SECONDS) continue;
    const progress = Math.min(
      1,
      (seconds - start) / (Math.min(end, recording.durationSeconds) - start),
    );
    [reportedCount, reportedSeconds] = [endedCount, seconds];
    context.reportProgress(progress, unreportedNotes.splice(0));
  }
  if (!isSegmentComplete) unreportedNotes.push(...selectSegmentNotes(stream.flush()));
  context.reportProgress(1, unreportedNotes);
  const sampleCount = Math.round((origin + stream.durationSeconds) * recording.sampleRate);
  return {
    lowConfidenceNotes: selectSegmentNotes(stream.lowConfidenceNotes),
    isLoud: stream.hasLoudChunk,
    onsetBands: joinSegmentFrames(onsetChunks, ONSET_BAND_COUNT),
    evidence: stream.onEvidence && {
      activations: joinSegmentFrames(activationChunks, PITCH_COUNT),
      probabilities: joinSegmentFrames(probabilityChunks, PITCH_COUNT),
    },
    duration: sampleCount / recording.sampleRate,
    warnings: [...recording.warnings],
  };
}
