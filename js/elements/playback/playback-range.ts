import type { Span } from 'eigennote';

/** A contiguous span of the recording. `elapsed` is the total length of the preceding segments. */
export interface Segment extends Span {
  elapsed: number;
}

/** The sequence of segments to play: up to the end of the recording, or an endless loop. */
export class PlaybackRange {
  readonly #firstSegment: Segment;
  readonly #loop?: Span;

  constructor(from: number, duration: number, loop?: Span) {
    this.#loop = loop && from < loop.end ? loop : undefined;
    this.#firstSegment = { start: from, end: this.#loop?.end ?? duration, elapsed: 0 };
  }

  /** The total length in seconds, which is infinite for a loop. */
  get length(): number {
    return this.#loop ? Infinity : this.#firstSegment.end - this.#firstSegment.start;
  }

  /** Returns whether the segment covers the full loop. */
  isLoopIteration({ start }: Segment): boolean {
    return start === this.#loop?.start;
  }

  /** Yields the segments that end after `elapsed` seconds. */
  *iterateSegments(elapsed = 0): Generator<Segment> {
    const firstSeconds = this.#firstSegment.end - this.#firstSegment.start;
    if (elapsed < firstSeconds) yield this.#firstSegment;
    if (!this.#loop) return;
    const loopSeconds = this.#loop.end - this.#loop.start;
    for (
      let iteration = Math.max(0, Math.floor((elapsed - firstSeconds) / loopSeconds));
      ;
      iteration++
    )
      yield { ...this.#loop, elapsed: firstSeconds + iteration * loopSeconds };
  }

  /** Returns the time in the recording after `elapsed` seconds of playback. */
  getPosition(elapsed: number): number {
    const [segment] = this.iterateSegments(elapsed);
    return segment
      ? segment.start + Math.max(0, elapsed - segment.elapsed)
      : this.#firstSegment.end;
  }
}
