import type { Transcriber, TranscriberRequest } from '#core';
import type { DetectedNote } from '../model/detected-notes.js';
import type { AudioFormat } from '../model/types.js';
import type { Core } from '../runtime/load-core.js';
import { wrapError } from '../support/errors.js';

/** Limits the copy on the WASM heap, which never shrinks. */
const MAX_SAMPLES_PER_CALL = 1 << 16;

/** The render quantum of Web Audio. */
const LIVE_SAMPLES_PER_CALL = 128;

/** The fields are documented at `TranscriberRequest` in the core. */
export type StreamSettings = Partial<Omit<TranscriberRequest, 'format'>>;

/** One byte per frame and pitch, indexed by `frame * 88 + pitchIndex` from time zero. */
export interface Evidence {
  /** 100 × the solver's activation, relative to the local level and saturated at 255. */
  activations: Uint8Array;
  /** 255 × the greater of the decoder's onset and frame probabilities. */
  probabilities: Uint8Array;
}

function callCore<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw wrapError(error, 'WORKER_FAILED', 'The analysis failed');
  }
}

/** Wraps the core's `Transcriber`. The caller must call `delete()`. */
export class NoteStream {
  /** Called with each note as soon as it has started, when its end is not yet known. */
  onNoteOn?: (note: DetectedNote) => void;

  /** Called with the spectral flux of each run of frames, in order. */
  onOnsetBands?: (bands: Uint8Array) => void;

  /** Called with the evidence of each run of frames, in order. It needs `retainsEvidence`. */
  onEvidence?: (evidence: Evidence) => void;

  /** With `detectsLowConfidenceNotes`: all notes so far from the low-threshold tracker. */
  readonly lowConfidenceNotes: DetectedNote[] = [];

  readonly #transcriber: Transcriber;
  readonly #isLive: boolean;
  /** By pitch: the stream time at which each note that has not yet ended was detected. */
  readonly #detectionTimes = new Map<number, number[]>();

  constructor(core: Core, { sampleRate, channelCount }: AudioFormat, settings: StreamSettings) {
    this.#isLive = settings.liveDecoder !== undefined;
    const request = { ...settings, format: { sampleRate, channelCount } } as TranscriberRequest;
    this.#transcriber = callCore(() => new core.Transcriber(request));
  }

  /** The duration of the audio pushed so far, excluding the warm-up. */
  get durationSeconds(): number {
    return this.#transcriber.getDurationSeconds();
  }

  get decoderDelaySeconds(): number {
    return this.#transcriber.getDecoderDelaySeconds();
  }

  get hasLoudChunk(): boolean {
    return this.#transcriber.hasLoudChunk();
  }

  /** Returns the current offset of the active note at `pitch`, relative to A = 440 Hz. */
  measureLatestCents(pitch: number): number {
    // Adding 0 converts -0 to 0.
    return Math.round(this.#transcriber.measureLatestCents(pitch)) + 0;
  }

  /** Returns the notes that have ended, each with the pitch that `onNoteOn` reported. */
  push(channels: Float32Array[]): DetectedNote[] {
    const endedNotes: DetectedNote[] = [];
    const step = this.#isLive ? LIVE_SAMPLES_PER_CALL : MAX_SAMPLES_PER_CALL;
    for (let offset = 0; offset < (channels[0]?.length ?? 0); offset += step) {
      const chunk = channels.map((samples) => samples.subarray(offset, offset + step));
      endedNotes.push(...this.#runAndDispatch(() => this.#transcriber.push(chunk)));
    }
    return endedNotes;
  }

  flush(): DetectedNote[] {
    return this.#runAndDispatch(() => this.#transcriber.flush());
  }

  /** Returns an ended note, moved to the semitone nearest its measured pitch if it is sung live. */
  finalizeNote(note: DetectedNote): DetectedNote {
    if (note.reportedAt === undefined) return note;
    return { ...note, ...this.#transcriber.finalizeNote({ ...note, bend: note.bend }) };
  }

  delete(): void {
    this.#transcriber.delete();
  }

  /** Runs a push or flush, passes its events to the callbacks, and returns the ended notes. */
  #runAndDispatch(action: () => DetectedNote[]): DetectedNote[] {
    const endedNotes = callCore(action);
    this.lowConfidenceNotes.push(...this.#transcriber.getLowConfidenceNotes());
    this.onOnsetBands?.(this.#transcriber.getOnsetBands());
    this.onEvidence?.({
      activations: this.#transcriber.getActivationEvidence(),
      probabilities: this.#transcriber.getProbabilityEvidence(),
    });
    if (!this.#isLive && !this.onNoteOn) return endedNotes;
    for (const note of this.#transcriber.getStartedNotes()) {
      this.onNoteOn?.(note);
      const times = this.#detectionTimes.get(note.pitch) ?? [];
      this.#detectionTimes.set(note.pitch, [...times, this.durationSeconds]);
    }
    for (const note of endedNotes) {
      const reportedAt = this.#detectionTimes.get(note.pitch)?.shift();
      if (this.#isLive) note.reportedAt = reportedAt;
    }
    return endedNotes;
  }
}
