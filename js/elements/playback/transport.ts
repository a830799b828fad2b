import { batch, computed, effect, signal } from '@preact/signals-core';
import { decodeAudio, type DecodedAudio, type Span } from 'eigennote';
import type { Content, Setting, Track } from '../content.js';
import { PitchShifter } from './pitch-shifter.js';
import { PlaybackRange } from './playback-range.js';
import { ManualPlayhead } from './playhead.js';
import { Scheduler, type Levels } from './scheduler.js';

const TICK_MILLISECONDS = 50;

/** Dragging the position slider seeks on every frame, so decoding is debounced. */
const SEEK_DEBOUNCE_MILLISECONDS = 40;

/**
 * The AudioContext uses the recording's sample rate, to avoid resampling, if it is one of these.
 * Lower rates would band-limit the synthesiser, and higher ones cost CPU.
 */
const CONTEXT_RATES = [32000, 44100, 48000, 88200, 96000];

export const SPEEDS = [0.5, 0.65, 0.75, 0.9, 1, 1.25];

export interface PlaybackSettings {
  /** The crossfade from 0 (only the recording) to 1 (only the synthesised notes). */
  blend: number;
  speed: number;
  loop: Span | undefined;
  hasMetronome: boolean;
}

export const DEFAULT_PLAYBACK: PlaybackSettings = {
  blend: 0.3,
  speed: 1,
  loop: undefined,
  hasMetronome: false,
};

export interface TransportOptions {
  /** The URL of Signalsmith Stretch, which loads when a recording first plays at another speed. */
  stretchUrl: string;
  /** Returns the storage of a setting. The default is a new signal. */
  bindSetting?: <Name extends keyof PlaybackSettings>(
    name: Name,
  ) => Setting<PlaybackSettings[Name]>;
  onError: (error: unknown) => void;
  onEnded?: () => void;
}

function createDefaultSetting<Name extends keyof PlaybackSettings>(
  name: Name,
): Setting<PlaybackSettings[Name]> {
  return signal(DEFAULT_PLAYBACK[name]);
}

/** Plays a `Content`. It holds an AudioContext from the first `play()` until `dispose()`. */
export class Transport extends ManualPlayhead {
  readonly speed: Setting<number>;
  readonly blend: Setting<number>;
  readonly hasMetronome: Setting<boolean>;
  readonly seekCount = signal(0);

  readonly #options: TransportOptions;
  readonly #decoderCache = new WeakMap<Track, Promise<DecodedAudio>>();
  #context?: AudioContext;
  #pitchShifter?: Promise<PitchShifter>;
  #scheduler?: Scheduler;

  /** The stems sum to the recording, so they replace it when they exist. */
  readonly #files = computed(() => {
    const { stems, recording } = this.content;
    return stems.value ?? (recording.value ? [recording.value] : []);
  });

  /** Without stems a source cannot be removed from the recording, so muting it silences all of it. */
  readonly isRecordingMuted = computed(() => {
    const { stems, gains } = this.content;
    return !stems.value && gains.value.slice(0, -1).includes(0);
  });

  /** The crossfade that is audible. It differs from `blend` if notes or audio are unavailable. */
  readonly effectiveBlend = computed(() => {
    if (!this.content.transcriptionId.value) return 0;
    return this.#files.value.length === 0 || this.isRecordingMuted.value ? 1 : this.blend.value;
  });

  readonly #levels = computed((): Levels => {
    const { gains, stems } = this.content;
    const blend = this.effectiveBlend.value;
    return {
      recordings: (stems.value ? gains.value : [1]).map((gain) => gain * (1 - blend)),
      sources: gains.value.slice(0, -1).map((gain) => gain * blend),
      metronome: Number(this.hasMetronome.value),
    };
  });

  constructor(content: Content, options: TransportOptions) {
    const { bindSetting = createDefaultSetting } = options;
    super(content, bindSetting('loop'));
    this.#options = options;
    this.speed = bindSetting('speed');
    this.blend = bindSetting('blend');
    this.hasMetronome = bindSetting('hasMetronome');
    // While paused, this effect subscribes only to `isPlaying`, and so needs no disposal.
    effect(() => (this.isPlaying.value && this.duration > 0 ? this.#startPlayback() : undefined));
  }

  /** The audio clock's position. `position` is updated only once per animation frame. */
  get exactPosition(): number {
    return this.#scheduler?.position ?? this.position.peek();
  }

  /** If the duration is still unknown, playback starts when it is known. */
  play(): void {
    if (this.isPlaying.value) return;
    const { start, end } = this.loop.value ?? { start: 0, end: this.duration || Infinity };
    if (this.position.value < start || this.position.value >= end) this.position.value = start;
    this.jumpCount.value++;
    this.isPlaying.value = true;
  }

  pause(): void {
    this.isPlaying.value = false;
  }

  toggle(): void {
    if (this.isPlaying.value) this.pause();
    else this.play();
  }

  override seek(seconds: number, isInView?: boolean): void {
    batch(() => {
      super.seek(seconds, isInView);
      this.seekCount.value++;
    });
  }

  /** Pauses, and closes the AudioContext. A later `play()` opens another. */
  dispose(): void {
    this.pause();
    void this.#context?.close();
    this.#context = this.#pitchShifter = undefined;
  }

  #decode(file: Track): Promise<DecodedAudio> {
    const audio = this.#decoderCache.get(file) ?? decodeAudio(file);
    this.#decoderCache.set(file, audio);
    return audio;
  }

  /**
   * Starts a scheduler at `position`, and returns its disposer. It runs in an effect, so playback
   * restarts when any signal that it reads changes.
   */
  #startPlayback(): () => void {
    const [files, speed, seekCount] = [this.#files.value, this.speed.value, this.seekCount.value];
    const range = new PlaybackRange(this.position.peek(), this.duration, this.loop.value);
    let isCurrent = true;
    const onError = (error: unknown): void => {
      if (!isCurrent) return;
      this.pause();
      this.#options.onError(error);
    };
    const createScheduler = async (): Promise<void> => {
      const recordings = await Promise.all(files.map((file) => this.#decode(file)));
      if (!isCurrent) return;
      const sampleRate = CONTEXT_RATES.find((rate) => rate === recordings[0]?.sampleRate);
      const context = (this.#context ??= new AudioContext({ sampleRate, latencyHint: 'playback' }));
      await context.resume();
      const pitchShifter =
        speed !== 1 && recordings.length > 0 ? await this.#getPitchShifter(context) : undefined;
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- It changes during the awaits.
      if (!isCurrent) return;
      const options = { context, range, speed, recordings, pitchShifter, onError };
      this.#scheduler = new Scheduler({ ...options, content: this.content }, this.#levels.value);
    };
    const debounceTimer = setTimeout(
      () => void createScheduler().catch(onError),
      SEEK_DEBOUNCE_MILLISECONDS,
    );

    const updatePosition = (): void => {
      if (this.#scheduler && seekCount === this.seekCount.peek())
        this.position.value = this.#scheduler.position;
    };
    let frame = requestAnimationFrame(function onFrame() {
      frame = requestAnimationFrame(onFrame);
      updatePosition();
    });
    const timer = setInterval(() => {
      this.#scheduler?.tick();
      if (document.hidden) updatePosition();
      if (!this.#scheduler?.isFinished) return;
      this.pause();
      this.seek(0);
      this.#options.onEnded?.();
    }, TICK_MILLISECONDS);
    const stopMixing = effect(() => {
      const levels = this.#levels.value;
      this.#scheduler?.setLevels(levels);
    });
    return () => {
      isCurrent = false;
      stopMixing();
      clearTimeout(debounceTimer);
      cancelAnimationFrame(frame);
      clearInterval(timer);
      this.#scheduler?.stop();
      this.#scheduler = undefined;
    };
  }

  #getPitchShifter(context: AudioContext): Promise<PitchShifter> {
    return (this.#pitchShifter ??= PitchShifter.create(context, this.#options.stretchUrl).catch(
      (error: unknown) => {
        this.#pitchShifter = undefined;
        throw error;
      },
    ));
  }
}
