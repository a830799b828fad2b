import { computed, effect, signal } from '@preact/signals-core';
import {
  decodeAudio,
  transcribe,
  type Audio,
  type Stems,
  type TranscribeOptions,
  type Transcription,
} from 'eigennote';
import { createContent, type Track } from '../content.js';
import { computeGains, DEFAULT_CHANNEL } from '../mixer.js';
import { createStemCollector } from '../playback/stem-collector.js';
import { Transport } from '../playback/transport.js';
import type { SourceKey } from '../types.js';
import { locateStretch } from './assets.js';
import { Resource } from './resource.js';
import { fetchBlob, isUrl, ResultSource } from './result-source.js';

/** The state of each player that is in a document. */
export const connectedPlayers = signal<ReadonlyMap<Element, PlayerState>>(new Map());

/** Everything that `<eigennote-player>` loads and plays, without its controls. */
export class PlayerState {
  readonly src = signal<Audio | undefined>(undefined);
  readonly given = new ResultSource();
  /** Joined by commas, so that an equal array does not start another transcription. */
  readonly instruments = signal('');
  readonly muted = signal<readonly SourceKey[]>([]);
  readonly soloed = signal<readonly SourceKey[]>([]);

  readonly #recording = new Resource(this.src, async (src, { signal }) => {
    const track: Track = isUrl(src) ? await fetchBlob(src, signal) : src;
    return { track, seconds: (await decodeAudio(track, { signal })).duration };
  });
  readonly #track = computed(() => this.#recording.output.value?.track);

  readonly #detected = new Resource(
    computed(() => {
      const [track, names] = [this.#track.value, this.instruments.value];
      const options: TranscribeOptions = names
        ? { instruments: names.split(',') }
        : { sources: 'auto' };
      return track && !this.given.isGiven.value ? { track, options } : undefined;
    }),
    ({ track, options }, loadOptions) => transcribe(track, { ...options, ...loadOptions }),
  );

  readonly result = computed(() => this.given.result.value ?? this.#detected.output.value);

  /** One for each source, followed by the residual's. */
  readonly channels = computed(() => [
    ...(this.result.value?.sources ?? []).map(({ name }, index) => {
      const isListed = (keys: readonly SourceKey[]): boolean =>
        keys.includes(index) || keys.includes(name);
      return { level: 1, isMuted: isListed(this.muted.value), isSolo: isListed(this.soloed.value) };
    }),
    DEFAULT_CHANNEL,
  ]);

  /** Those of a result of `separate()`, unless they went through JSON or start after zero. */
  readonly #givenStems = computed(() => {
    const { stems, rest, range } = (this.result.value ?? {}) as Partial<Transcription & Stems>;
    const isPlayable = stems && rest?.samples[0] instanceof Float32Array && !range?.start;
    return isPlayable ? [...stems, rest] : undefined;
  });
  readonly #recordingSeconds = computed(() => this.#recording.output.value?.seconds ?? 0);

  /** The recording is separated only once a source of this result has been silenced. */
  readonly #mixedResult = signal<Transcription | undefined>(undefined);
  readonly #stems = new Resource(
    computed(() => {
      const [track, notes] = [this.#track.value, this.result.value];
      const isRequired = notes && notes === this.#mixedResult.value && !this.#givenStems.value;
      return track && isRequired ? { track, notes } : undefined;
    }),
    async ({ track, notes }, loadOptions) => {
      const { onStems, listFiles } = createStemCollector();
      const { separate } = await import('./analysis.js');
      await separate(track, { ...loadOptions, notes, onStems });
      return listFiles();
    },
  );

  readonly content = createContent({
    result: this.result,
    recording: this.#track,
    recordingSeconds: this.#recordingSeconds,
    stems: computed(() => this.#givenStems.value ?? this.#stems.output.value),
    gains: computed(() => computeGains(this.channels.value)),
  });

  readonly hasAudio = computed(() => !!(this.src.value ?? this.#givenStems.value));
  readonly transport: Transport;
  readonly #playbackError = signal<Error | undefined>(undefined);

  readonly #tasks = [
    { label: 'Loading', resource: this.#recording },
    { label: 'Loading', resource: this.given.resource },
    { label: 'Transcribing', resource: this.#detected },
    { label: 'Separating', resource: this.#stems },
  ];
  readonly activeTask = computed(() =>
    this.#tasks.find(({ resource }) => resource.isLoading.value),
  );
  readonly error = computed(
    () =>
      this.#tasks.map(({ resource }) => resource.error.value).find(Boolean) ??
      this.#playbackError.value,
  );

  constructor(onEnded: () => void) {
    this.transport = new Transport(this.content, {
      stretchUrl: locateStretch(),
      onError: (error) => (this.#playbackError.value = error as Error),
      onEnded,
    });
    this.transport.blend.value = 0;
  }

  /** Starts loading. Returns the functions that stop all work and release the audio device. */
  start(): (() => void)[] {
    const { transport, content } = this;
    return [
      ...this.#tasks.map(({ resource }) => resource.start()),
      effect(() => {
        if (content.gains.value.includes(0)) this.#mixedResult.value = this.result.value;
      }),
      effect(() => {
        if (!transport.isPlaying.value) return;
        this.#playbackError.value = undefined;
        if (transport.duration === 0 && !this.activeTask.value) transport.pause();
      }),
      transport.dispose.bind(transport),
    ];
  }
}
