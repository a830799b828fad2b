import { batch, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Span } from 'eigennote';
import type { Content, Setting } from '../content.js';
import { clamp } from '../numbers.js';
import { ROUNDING_SECONDS } from '../timeline.js';

export const MIN_LOOP_SECONDS = 0.25;

/** The seek distance of an arrow key. */
export const SEEK_STEP_SECONDS = 2;

/** The position and the loop that a view shows and controls. Times are in seconds. */
export interface Playhead {
  readonly position: ReadonlySignal<number>;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** Incremented when the position jumps and the view should scroll to it. */
  readonly jumpCount: ReadonlySignal<number>;
  readonly loop: Setting<Span | undefined>;
  /**
   * Moves the position to `seconds`, and clears the loop if that is outside it.
   * `isInView` suppresses scrolling, as after a click on the roll.
   */
  seek(seconds: number, isInView?: boolean): void;
}

/** A playhead that moves only when it is set. */
export class ManualPlayhead implements Playhead {
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  readonly jumpCount = signal(0);

  constructor(
    protected readonly content: Content,
    readonly loop: Setting<Span | undefined> = signal(undefined),
  ) {}

  get duration(): number {
    return this.content.duration.value;
  }

  seek(seconds: number, isInView = false): void {
    // A duration of 0 is not known yet.
    const [position, loop] = [clamp(seconds, 0, this.duration || Infinity), this.loop.value];
    batch(() => {
      if (loop && (position < loop.start - ROUNDING_SECONDS || position >= loop.end))
        this.loop.value = undefined;
      this.position.value = position;
      if (!isInView) this.jumpCount.value++;
    });
  }
}

/** Seeks to the next bar line in `direction`, which is 1 or -1. */
export function skipBar(playhead: Playhead, { grid }: Content, direction: number): void {
  const { downbeats = [] } = grid.value ?? {};
  // During playback the cursor is always past the bar line, so a backward skip needs a margin.
  const marginSeconds = playhead.isPlaying.value ? 0.5 : 0.01;
  const position = playhead.position.value;
  playhead.seek(
    direction > 0
      ? (downbeats.find((time) => time > position + 0.01) ?? position)
      : (downbeats.findLast((time) => time < position - marginSeconds) ?? 0),
  );
}

/** Clears the loop, or sets it to `span` or else to two bars from the position. */
export function toggleLoop(playhead: Playhead, content: Content, span?: Span): void {
  const [timeline, duration] = [content.timeline.value, content.duration.value];
  const position = playhead.position.value;
  const bar = timeline?.findBar(position);
  if (playhead.loop.value || !bar) {
    playhead.loop.value = undefined;
    return;
  }
  const { start, end } = span ?? {
    start: Math.max(0, bar.start),
    end: (timeline?.findBar(bar.end) ?? bar).end,
  };
  if (start >= duration) return;
  playhead.loop.value = { start, end: Math.min(end, duration) };
  if (position < start || position >= end) playhead.seek(start);
}
