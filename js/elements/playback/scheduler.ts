import type { DecodedAudio } from 'eigennote';
import type { Content } from '../content.js';
import { findFirstIndexFrom } from '../numbers.js';
import { streamChunks, type PlaybackChunk } from './chunks.js';
import type { PitchShifter } from './pitch-shifter.js';
import type { PlaybackRange, Segment } from './playback-range.js';
import { Synth } from './synth.js';

/** The time allowed for scheduling the first nodes, so that all start on the same sample. */
const START_DELAY_SECONDS = 0.08;

/** Audio is scheduled far ahead, to tolerate main-thread stalls and throttled timers. */
const AUDIO_LOOKAHEAD_SECONDS = 2;

/** Notes are scheduled only slightly ahead, so that edits become audible quickly. */
const NOTE_LOOKAHEAD_SECONDS = 0.4;

/** When playback starts inside a note, the note sounds only if its onset is at most this old. */
const MAX_RESUMED_NOTE_SECONDS = 10;

/** The time constant of gain changes. A shorter one clicks. */
const FADE_SECONDS = 0.008;

export interface SchedulerOptions {
  context: AudioContext;
  content: Content;
  range: PlaybackRange;
  speed: number;
  /** The stems, or only the recording, or empty for a MIDI file. */
  recordings: DecodedAudio[];
  /** Required if `recordings` is not empty and `speed` is not 1. */
  pitchShifter?: PitchShifter;
  onError: (error: unknown) => void;
}

/** Linear gains. */
export interface Levels {
  recordings: number[];
  sources: number[];
  metronome: number;
}

/**
 * Schedules audio, notes and clicks on the AudioContext's clock, from one start to the next pause
 * or seek. "Elapsed" values are seconds of the recording played since that start.
 */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #synth: Synth;
  readonly #activeNodes = new Set<AudioScheduledSourceNode>();
  readonly #streams: AsyncGenerator<PlaybackChunk, void>[];
  readonly #recordingGains: GainNode[];
  readonly #sourceGains: GainNode[];
  readonly #metronomeGain: GainNode;
  /** Resolvers of the streams that have filled their lookahead and wait for `tick()`. */
  readonly #tickWaiters: (() => void)[] = [];
  #startedAt?: number;
  #scheduledUntil = 0;
  #isStopped = false;

  constructor(options: SchedulerOptions, levels: Levels) {
    const { context, recordings, range, pitchShifter } = (this.#options = options);
    const createGain = (output: AudioNode, gain: number): GainNode => {
      const node = new GainNode(context, { gain });
      node.connect(output);
      return node;
    };
    this.#synth = new Synth(context, this.#trackNode);
    this.#streams = recordings.map((audio) => streamChunks(audio, range));
    this.#recordingGains = levels.recordings.map((gain) =>
      createGain(pitchShifter?.node ?? context.destination, gain),
    );
    this.#sourceGains = levels.sources.map((gain) => createGain(context.destination, gain));
    this.#metronomeGain = createGain(context.destination, levels.metronome);
    this.#start().catch(options.onError);
  }

  /** The time in the recording that is audible now, allowing for output latency. */
  get position(): number {
    return this.#options.range.getPosition(this.#audibleElapsed);
  }

  get isFinished(): boolean {
    return this.#startedAt !== undefined && this.#audibleElapsed >= this.#options.range.length;
  }

  get #audibleElapsed(): number {
    const { currentTime, outputLatency } = this.#options.context;
    return Math.max(0, this.#toElapsed(currentTime - (outputLatency || 0)));
  }

  setLevels({ recordings, sources, metronome }: Levels): void {
    const fade = ({ gain, context }: GainNode, level = 0): void => {
      gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
    };
    for (const [index, node] of this.#recordingGains.entries()) fade(node, recordings[index]);
    for (const [index, node] of this.#sourceGains.entries()) fade(node, sources[index]);
    fade(this.#metronomeGain, metronome);
  }

  /** Schedules the audio, notes and clicks within the lookahead. Must be called periodically. */
  tick(): void {
    if (this.#startedAt === undefined) return;
    for (const resolve of this.#tickWaiters.splice(0)) resolve();
    const { context, range } = this.#options;
    const lookahead = document.hidden ? AUDIO_LOOKAHEAD_SECONDS : NOTE_LOOKAHEAD_SECONDS;
    const from = Math.max(this.#scheduledUntil, this.#toElapsed(context.currentTime));
    const until = Math.max(from, this.#toElapsed(context.currentTime + lookahead));
    for (const segment of range.iterateSegments(from)) {
      if (segment.elapsed >= until) break;
      const toRecordingTime = (elapsed: number): number =>
        segment.start + Math.max(0, elapsed - segment.elapsed);
      this.#scheduleNotes(
        segment,
        toRecordingTime(from),
        Math.min(segment.end, toRecordingTime(until)),
      );
    }
    this.#scheduledUntil = until;
  }

  stop(): void {
    const { context, pitchShifter } = this.#options;
    this.#isStopped = true;
    this.setLevels({ recordings: [], sources: [], metronome: 0 });
    for (const source of this.#activeNodes) source.stop(context.currentTime + 5 * FADE_SECONDS);
    for (const resolve of this.#tickWaiters.splice(0)) resolve();
    for (const stream of this.#streams) void stream.return();
    pitchShifter?.stop();
  }

  #toElapsed(time: number): number {
    return this.#startedAt === undefined ? 0 : (time - this.#startedAt) * this.#options.speed;
  }

  #toContextTime(elapsed: number): number {
    return (this.#startedAt ?? 0) + elapsed / this.#options.speed;
  }

  readonly #trackNode = (source: AudioScheduledSourceNode): void => {
    this.#activeNodes.add(source);
    source.onended = () => this.#activeNodes.delete(source);
  };

  async #start(): Promise<void> {
    const { context, pitchShifter, speed } = this.#options;
    const firstChunks = await Promise.all(this.#streams.map((stream) => stream.next()));
    if (this.#isStopped) return;
    pitchShifter?.start(speed);
    const earliestTime = context.currentTime + START_DELAY_SECONDS + (pitchShifter?.latency ?? 0);
    this.#startedAt = Math.ceil(earliestTime * context.sampleRate) / context.sampleRate;
    const streaming = firstChunks.map((firstChunk, index) =>
      this.#scheduleStream(index, firstChunk.value ?? undefined),
    );
    this.tick();
    await Promise.all(streaming);
  }

  async #scheduleStream(index: number, firstChunk: PlaybackChunk | undefined): Promise<void> {
    const { context, speed, pitchShifter } = this.#options;
    const [stream, output] = [this.#streams[index], this.#recordingGains[index]];
    if (!stream || !output) return;
    for (let chunk = firstChunk; chunk; chunk = (await stream.next()).value ?? undefined) {
      const dueTime = this.#toContextTime(chunk.elapsed) - (pitchShifter?.latency ?? 0);
      while (!this.#isStopped && dueTime > context.currentTime + AUDIO_LOOKAHEAD_SECONDS)
        await new Promise<void>((resolve) => this.#tickWaiters.push(resolve));
      if (this.#isStopped) return;
      // A late chunk skips its beginning, to stay synchronised.
      const start =
        dueTime > context.currentTime ? dueTime : context.currentTime + START_DELAY_SECONDS;
      const lateSeconds = (start - dueTime) * speed;
      if (lateSeconds >= chunk.seconds) continue;
      const source = new AudioBufferSourceNode(context, {
        buffer: chunk.buffer,
        playbackRate: speed,
      });
      source.connect(output);
      source.start(start, lateSeconds, chunk.seconds - lateSeconds);
      this.#trackNode(source);
    }
  }

  /** Schedules the notes and clicks that start between `from` and `until`, in recording time. */
  #scheduleNotes(segment: Segment, from: number, until: number): void {
    if (until <= from) return;
    const { notes, sources, grid, tuningCents } = this.#options.content;
    const toContextTime = (seconds: number): number =>
      this.#toContextTime(
        segment.elapsed + Math.min(segment.end, Math.max(from, seconds)) - segment.start,
      );
    const allNotes = notes.peek();
    const earliest = from === segment.start ? from - MAX_RESUMED_NOTE_SECONDS : from;
    for (const note of allNotes.slice(
      findFirstIndexFrom(allNotes, earliest),
      findFirstIndexFrom(allNotes, until),
    )) {
      const [source, output] = [sources.peek()[note.source], this.#sourceGains[note.source]];
      const isPast = note.start < from && (note.end <= from || source?.role === 'drums');
      if (!source || !output || isPast) continue;
      this.#synth.playNote(
        note,
        source,
        toContextTime(note.start),
        toContextTime(note.end),
        output,
        tuningCents.peek(),
      );
    }
    const { beats = [], downbeats = [] } = grid.peek() ?? {};
    for (const beat of beats.filter((time) => time >= from && time < until))
      this.#synth.playClick(toContextTime(beat), downbeats.includes(beat), this.#metronomeGain);
  }
}
