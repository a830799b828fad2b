import { effect, signal, type Signal } from '@preact/signals';
import { decodeAudio, type Span } from 'eigennote';
import { createContent } from '../../js/elements/content.js';
import { createTransport } from '../playback/create-transport.js';
import { runReportingErrors } from '../session/messages.js';
import type { Performance } from './inputs.js';

export interface Excerpt extends Span {
  /** Identifies the button that plays it. */
  id: string;
  /** Audio, or notes for the synthesiser. */
  source: Performance;
  /** Maps a time in `source` to one in the score. The default is the identity. */
  toScoreTime?: (seconds: number) => number;
}

/** Plays one excerpt at a time, and moves the score's cursor with it. */
export class ExcerptPlayer {
  readonly excerpt = signal<Excerpt | undefined>(undefined);
  readonly #cursor: Signal<number | undefined>;
  readonly #result = signal<Exclude<Performance, Blob> | undefined>(undefined);
  readonly #recording = signal<Blob | undefined>(undefined);
  readonly #recordingSeconds = signal(0);
  readonly #transport = createTransport(
    createContent({
      result: this.#result,
      recording: this.#recording,
      recordingSeconds: this.#recordingSeconds,
    }),
  );
  #stopWatching?: () => void;

  constructor(cursor: Signal<number | undefined>) {
    this.#cursor = cursor;
  }

  /** Stops `excerpt` if it is playing, and otherwise plays it. */
  async toggle(excerpt: Excerpt): Promise<void> {
    const isPlaying = this.excerpt.value?.id === excerpt.id;
    this.stop();
    if (isPlaying) return;
    this.excerpt.value = excerpt;
    const { source, start, end, toScoreTime = (seconds: number): number => seconds } = excerpt;
    const recording = source instanceof Blob ? source : undefined;
    const audio = recording && (await runReportingErrors('Playback', () => decodeAudio(recording)));
    if (this.excerpt.value !== excerpt) return;
    if (recording && !audio) {
      this.stop();
      return;
    }
    this.#result.value = source instanceof Blob ? undefined : source;
    [this.#recording.value, this.#recordingSeconds.value] = [recording, audio?.duration ?? 0];
    const transport = this.#transport;
    transport.seek(start);
    transport.play();
    this.#stopWatching = effect(() => {
      const seconds = transport.position.value;
      if (transport.isPlaying.value && seconds < end) this.#cursor.value = toScoreTime(seconds);
      // The effect must not be disposed of, or write to the signals that it reads, while it runs.
      else
        queueMicrotask(() => {
          if (this.excerpt.value === excerpt) this.stop();
        });
    });
  }

  stop(): void {
    this.#stopWatching?.();
    this.#transport.pause();
    this.excerpt.value = undefined;
  }

  /** Stops, and closes the AudioContext. The player can be used again. */
  release(): void {
    this.stop();
    this.#transport.dispose();
  }
}
