import { listBars, type Bar, type Score } from 'eigennote';
import { clamp, findFirstIndexFrom } from './numbers.js';

/** The library rounds times, so a time on a bar line can precede it by up to this tolerance. */
export const ROUNDING_SECONDS = 1e-3;

/** Converts between seconds and positions, which count beats from the start of the first bar. */
export class BeatTimeline {
  readonly bars: Bar[];
  readonly #beats: { start: number; end: number }[];

  constructor(score: Score) {
    this.bars = listBars(score);
    this.#beats = this.bars.flatMap(({ beats, end }) =>
      beats.map((start, index) => ({ start, end: beats[index + 1] ?? end })),
    );
  }

  /** Returns the bar that contains `seconds`, or the nearest bar. */
  findBar(seconds: number): Bar | undefined {
    return this.bars[Math.max(0, findFirstIndexFrom(this.bars, seconds + ROUNDING_SECONDS) - 1)];
  }

  /** Rounds `seconds` to the nearest of `steps` subdivisions of a beat. 0 disables rounding. */
  snap(seconds: number, steps: number): number {
    if (steps === 0) return seconds;
    return this.toSeconds(Math.round(this.toPosition(seconds) * steps) / steps);
  }

  toPosition(seconds: number): number {
    const beat = Math.max(0, findFirstIndexFrom(this.#beats, seconds) - 1);
    const { start = 0, end = 1 } = this.#beats[beat] ?? {};
    return beat + (seconds - start) / (end - start);
  }

  toSeconds(position: number): number {
    const beat = clamp(Math.floor(position), 0, this.#beats.length - 1);
    const { start = 0, end = 1 } = this.#beats[beat] ?? {};
    return start + (position - beat) * (end - start);
  }
}
