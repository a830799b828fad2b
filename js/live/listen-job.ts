import { shiftNote, type DetectedNote } from '../model/detected-notes.js';
import type { NoteDetection } from '../notes/detect-notes-job.js';
import { toNoteEvent } from '../notes/note-event.js';
import { NoteStream, type StreamSettings } from '../notes/note-stream.js';
import { loadPitchStreamFactory, type PitchStream } from '../pitch/pitch-stream.js';
import { fetchAsset } from '../platform/fetch-asset.js';
import type { JobContext } from '../runtime/job-context.js';
import { wrapError } from '../support/errors.js';
import type { AudioQuantum, LiveEvent } from './messages.js';

const FRAME_EVENT_INTERVAL_SECONDS = 1 / 30;

/** Turns captured audio into events. A gap in the audio ends one segment, and new streams start. */
class LiveAnalyser {
  /** The finished notes, in seconds from the first quantum. */
  readonly notes: DetectedNote[] = [];
  droppedSeconds = 0;
  #stream?: NoteStream;
  #pitchStream?: PitchStream;
  // Sample frames on the AudioContext's clock.
  #originFrame = NaN;
  #segmentStartFrame = 0;
  #nextFrame = 0;
  #lastFrameEventFrame = 0;
  /** The peak amplitude since the last frame event. */
  #peak = 0;
  readonly #activePitches = new Set<number>();

  constructor(
    private readonly createStream: () => NoteStream,
    private readonly sampleRate: number,
    private readonly emitEvent: (event: LiveEvent) => void,
    private readonly createPitchStream?: (startSeconds: number) => PitchStream,
  ) {}

  get durationSeconds(): number {
    return (this.#nextFrame - this.#originFrame) / this.sampleRate || 0;
  }

  processQuantum({ startFrame, channels }: AudioQuantum): void {
    if (this.#stream && startFrame !== this.#nextFrame) {
      const seconds = (startFrame - this.#nextFrame) / this.sampleRate;
      this.droppedSeconds += seconds;
      this.endSegment();
      this.emitEvent({ kind: 'drop', time: this.#nextFrame / this.sampleRate, seconds });
    }
    if (Number.isNaN(this.#originFrame)) this.#originFrame = startFrame;
    if (!this.#stream) {
      this.#stream = this.createStream();
      this.#pitchStream = this.createPitchStream?.(startFrame / this.sampleRate);
      this.#segmentStartFrame = startFrame;
    }
    this.#nextFrame = startFrame + (channels[0]?.length ?? 0);
    const stream = this.#stream;
    this.#emitNoteEvents(stream, () => stream.push(channels));
    for (const event of this.#pitchStream?.push(channels) ?? [])
      this.emitEvent({ kind: 'pitch', ...event });
    this.#updateMeter(stream, channels);
  }

  /** Ends the active notes, and frees the streams. */
  endSegment(): void {
    const stream = this.#stream;
    if (!stream) return;
    this.#emitNoteEvents(stream, () => stream.flush());
    stream.delete();
    this.#pitchStream?.delete();
    this.#stream = this.#pitchStream = undefined;
  }

  /** Calls `advanceStream`, and emits the notes that it starts and ends. */
  #emitNoteEvents(stream: NoteStream, advanceStream: () => DetectedNote[]): void {
    const segmentStartSeconds = this.#segmentStartFrame / this.sampleRate;
    const started: DetectedNote[] = [];
    stream.onNoteOn = (note) => started.push(note);
    const ended = advanceStream();
    // Sorted by time, so that a repeated pitch gets its note-off before the next note-on.
    const events = [
      ...ended.map((note) => ({
        kind: 'off' as const,
        time: segmentStartSeconds + note.end,
        note,
      })),
      ...started.map((note) => ({
        kind: 'on' as const,
        time: segmentStartSeconds + note.start,
        note,
      })),
    ].sort((a, b) => a.time - b.time);
    for (const { kind, time, note } of events) {
      if (kind === 'on') this.#activePitches.add(note.pitch);
      else this.#activePitches.delete(note.pitch);
      this.emitEvent({ kind, ...toNoteEvent(note, time) });
    }
    const offsetSeconds = (this.#segmentStartFrame - this.#originFrame) / this.sampleRate;
    for (const note of ended) {
      this.notes.push({
        ...shiftNote(stream.finalizeNote(note), offsetSeconds),
        reportedAt: (note.reportedAt ?? 0) + offsetSeconds,
      });
    }
  }

  /** Tracks the peak of `channels`, and emits a frame event when one is due. */
  #updateMeter(stream: NoteStream, channels: Float32Array[]): void {
    for (const samples of channels) {
      for (const sample of samples) this.#peak = Math.max(this.#peak, Math.abs(sample));
    }
    if (
      this.#nextFrame - this.#lastFrameEventFrame <
      FRAME_EVENT_INTERVAL_SECONDS * this.sampleRate
    )
      return;
    const pitches = [...this.#activePitches].sort((a, b) => a - b);
    this.emitEvent({
      kind: 'frame',
      time: this.#nextFrame / this.sampleRate,
      level: this.#peak,
      pitches,
      cents: pitches.map((pitch) => stream.measureLatestCents(pitch)),
    });
    this.#peak = 0;
    this.#lastFrameEventFrame = this.#nextFrame;
  }
}

/** Analyses the quanta that arrive on `port`, until the host replies to the `ready` event. */
export async function analyseLiveAudio(
  context: JobContext,
  request: {
    port: MessagePort;
    sampleRate: number;
    settings: StreamSettings;
    tracksPitch: boolean;
  },
): Promise<NoteDetection> {
  const { loadStreamingCore, assets, sendMessage } = context;
  const { port, sampleRate, tracksPitch } = request;
  const core = await loadStreamingCore();
  const settings = { ...request.settings, liveDecoder: await fetchAsset(assets.liveDecoder) };
  const createStream = (): NoteStream =>
    new NoteStream(core, { sampleRate, channelCount: 2 }, settings);
  const createPitchStream = tracksPitch
    ? await loadPitchStreamFactory(context, sampleRate)
    : undefined;
  // A quarter of a second of silence validates the dictionary, and warms up the JIT compiler.
  const silence = new Float32Array(sampleRate >> 2);
  for (const stream of [createStream(), createPitchStream?.(0)]) {
    stream?.push([silence, silence]);
    stream?.delete();
  }

  const analyser = new LiveAnalyser(
    createStream,
    sampleRate,
    (event) => void sendMessage(event),
    createPitchStream,
  );
  const failure = new Promise<never>((_, reject) => {
    port.onmessage = ({ data: quantum }: MessageEvent<AudioQuantum>) => {
      try {
        analyser.processQuantum(quantum);
        port.postMessage(quantum, [quantum.buffer]);
      } catch (error) {
        reject(wrapError(error, 'WORKER_FAILED', 'The analysis failed'));
      }
    };
  });
  try {
    await Promise.race([sendMessage({ kind: 'ready' } satisfies LiveEvent), failure]);
  } finally {
    port.onmessage = null;
    port.close();
    analyser.endSegment();
  }
  const dropWarning = `${analyser.droppedSeconds.toFixed(1)} s of audio were dropped, because the analysis fell behind.`;
  return {
    notes: analyser.notes,
    duration: analyser.durationSeconds,
    warnings: analyser.droppedSeconds ? [dropWarning] : [],
  };
}
