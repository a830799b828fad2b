import type { Recording } from '../audio/recording.js';
import type { DetectedNote } from '../model/detected-notes.js';
import type { Assets } from '../platform/assets.js';
import type { Core } from './load-core.js';

/** In seconds of audio. */
const PROGRESS_INTERVAL_SECONDS = 2;

/** The services of the worker, which every job function receives as its first argument. */
export interface JobContext {
  core: Core;
  /** The core for a job that runs outside the pool: see `loadStreamingCore`. */
  loadStreamingCore: () => Promise<Core>;
  assets: Assets;
  /** Opens one of the operation's inputs for decoding. */
  openRecording: (inputIndex: number) => Promise<Recording>;
  /** Reports the completed fraction of this job (0 to 1), with any notes detected since last time. */
  reportProgress: (fraction: number, notes?: DetectedNote[]) => void;
  /** Sends `message` to the job's `onMessage` handler, and resolves to the handler's reply. */
  sendMessage: <Reply = void>(message: unknown) => Promise<Reply>;
  /** Transfers `buffers` with the job's result instead of copying them. Call it just before returning. */
  transferBuffers: (buffers: ArrayBuffer[]) => void;
  /** Returns the embind object `handle`, and deletes it when the job ends. */
  deleteAfterJob: <Handle extends { delete(): void }>(handle: Handle) => Handle;
}

/**
 * Passes every chunk of `recording` to `onChunk`, and reports job progress from `startProgress` to
 * `endProgress`. Returns the decoded duration in seconds.
 */
export async function streamRecording(
  { reportProgress }: JobContext,
  recording: Recording,
  [startProgress, endProgress]: [number, number],
  onChunk: (channels: Float32Array[]) => unknown,
): Promise<number> {
  let sampleCount = 0;
  let reportedSeconds = 0;
  for await (const channels of recording.readChunks()) {
    await onChunk(channels);
    sampleCount += channels[0]?.length ?? 0;
    const seconds = sampleCount / recording.sampleRate;
    if (seconds < reportedSeconds + PROGRESS_INTERVAL_SECONDS) continue;
    reportedSeconds = seconds;
    const fraction = Math.min(1, seconds / recording.durationSeconds);
    reportProgress(startProgress + (endProgress - startProgress) * fraction);
  }
  return sampleCount / recording.sampleRate;
}
