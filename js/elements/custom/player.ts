import { batch } from '@preact/signals-core';
import type { Audio, Span, Transcription } from 'eigennote';
import { createElement } from '../dom.js';
import { MIN_LOOP_SECONDS } from '../playback/playhead.js';
import type { PlayerElement, ResultInput, SourceKey } from '../types.js';
import { BaseElement } from './base-element.js';
import { createPlayheadKeys, createTransportKeys, handleKey } from './keys.js';
import styles from './player.css';
import { createPlayerControls } from './player-controls.js';
import { connectedPlayers, PlayerState } from './player-state.js';
import { splitList, toList, toNumber, toSeconds, toSpan } from './properties.js';

const [MIN_SPEED, MAX_SPEED] = [0.25, 2];

function toSourceKeys(
  name: string,
  keys: readonly SourceKey[] | string | null | undefined,
): SourceKey[] {
  return toList(name, keys).map((key) => (/^\d+$/.test(String(key)) ? Number(key) : key));
}

/** `<eigennote-player>`. Its members are documented in `PlayerElement`. */
export class Player extends BaseElement implements PlayerElement {
  static observedAttributes = [
    'id',
    'src',
    'result',
    'instruments',
    'speed',
    'blend',
    'loop',
    'metronome',
    'muted',
    'soloed',
  ];

  readonly #state = new PlayerState(() => {
    this.emit('ended');
  });
  readonly #transport = this.#state.transport;
  readonly #controls = createPlayerControls(this.#state);
  readonly #alert = createElement('p', { part: 'error', role: 'alert' });

  constructor() {
    super(styles);
    const frame = createElement('div', { class: 'frame' }, ...this.#controls.elements, this.#alert);
    frame.onkeydown = (event) => {
      handleKey(event, {
        ...createPlayheadKeys(this.#transport, this.#state.content),
        ...createTransportKeys(this.#transport),
      });
    };
    this.root.append(frame);
  }

  get src(): Audio | undefined {
    return this.#state.src.peek();
  }

  set src(src: Audio | null | undefined) {
    const previous = this.src;
    if (src === previous) return;
    batch(() => {
      this.#state.src.value = src === '' ? undefined : (src ?? undefined);
      if (!previous) return;
      this.pause();
      this.loop = undefined;
      this.#transport.seek(0);
    });
  }

  get result(): Transcription | undefined {
    return this.#state.result.peek();
  }

  set result(input: ResultInput | null | undefined) {
    this.#state.given.set(input);
  }

  get instruments(): readonly string[] {
    return splitList(this.#state.instruments.peek());
  }

  set instruments(names: readonly string[] | string | null | undefined) {
    this.#state.instruments.value = toList('instruments', names).join();
  }

  get speed(): number {
    return this.#transport.speed.value;
  }

  set speed(speed: number | string | null | undefined) {
    this.#transport.speed.value = toNumber('speed', speed ?? 1, MIN_SPEED, MAX_SPEED);
  }

  get blend(): number {
    return this.#transport.blend.value;
  }

  set blend(blend: number | string | null | undefined) {
    this.#transport.blend.value = toNumber('blend', blend ?? 0, 0, 1);
  }

  get loop(): Span | undefined {
    return this.#transport.loop.value;
  }

  set loop(input: Span | string | null | undefined) {
    const [loop, previous] = [toSpan('loop', input, MIN_LOOP_SECONDS), this.loop];
    // A new identity would restart playback.
    if (loop?.start === previous?.start && loop?.end === previous?.end) return;
    batch(() => {
      this.#transport.loop.value = loop;
      if (loop && (this.currentTime < loop.start || this.currentTime >= loop.end))
        this.#transport.seek(loop.start);
    });
  }

  get metronome(): boolean {
    return this.#transport.hasMetronome.value;
  }

  set metronome(value: boolean | string | null | undefined) {
    this.#transport.hasMetronome.value = value === '' || !!value;
  }

  get muted(): readonly SourceKey[] {
    return this.#state.muted.peek();
  }

  set muted(keys: readonly SourceKey[] | string | null | undefined) {
    this.#state.muted.value = toSourceKeys('muted', keys);
  }

  get soloed(): readonly SourceKey[] {
    return this.#state.soloed.peek();
  }

  set soloed(keys: readonly SourceKey[] | string | null | undefined) {
    this.#state.soloed.value = toSourceKeys('soloed', keys);
  }

  get currentTime(): number {
    return this.#transport.position.peek();
  }

  set currentTime(seconds: number) {
    this.#transport.seek(toSeconds('currentTime', seconds));
  }

  get duration(): number {
    return this.#transport.duration;
  }

  get paused(): boolean {
    return !this.#transport.isPlaying.peek();
  }

  get error(): Error | undefined {
    return this.#state.error.peek();
  }

  play(): void {
    if (this.isConnected) this.#transport.play();
  }

  pause(): void {
    this.#transport.pause();
  }

  override attributeChangedCallback(
    name: string,
    previous: string | null,
    text: string | null,
  ): void {
    if (name === 'id') this.#updateRegistry();
    else super.attributeChangedCallback(name, previous, text);
  }

  protected mount(): (() => void)[] {
    const { result, error, activeTask, muted, soloed } = this.#state;
    const { isPlaying, position, seekCount, speed, blend, loop, hasMetronome } = this.#transport;
    const settings = [speed, blend, loop, hasMetronome, muted, soloed];
    this.#updateRegistry();
    return [
      ...this.#state.start(),
      ...this.#controls.start(),
      this.reportErrors(error, this.#alert),
      this.emitLoads(result),
      this.watch(
        () => isPlaying.value,
        (value) => {
          this.emit(value ? 'play' : 'pause');
        },
      ),
      this.watch(() => position.value, this.emit.bind(this, 'timeupdate')),
      this.watch(() => seekCount.value, this.emit.bind(this, 'seeked')),
      this.watch(
        () => JSON.stringify(settings.map(({ value }) => value)),
        this.emit.bind(this, 'change'),
      ),
      this.watch(
        () => activeTask.value?.resource.progress.value,
        (loaded) => {
          if (loaded !== undefined)
            this.emit(
              new ProgressEvent('progress', {
                lengthComputable: true,
                loaded: Math.round(100 * loaded),
                total: 100,
              }),
            );
        },
      ),
      this.#updateRegistry.bind(this),
    ];
  }

  /** A new map makes every view look up its player again. */
  #updateRegistry(): void {
    const players = new Map(connectedPlayers.peek());
    if (this.isConnected) players.set(this, this.#state);
    else players.delete(this);
    connectedPlayers.value = players;
  }
}
