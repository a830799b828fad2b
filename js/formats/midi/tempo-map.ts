import type { MidiEvent } from 'midi-file';
import { formatTimeSignature, getQuartersPerBeat } from '../../model/time-signatures.js';
import type { Timeline, TimelineBar } from '../../model/timeline.js';
import { findFloorIndex } from '../../support/statistics.js';
import type { BarOrigin } from './bar-origin.js';
import { LEAD_IN_BEAT_TEXT } from './constants.js';

/** A tick is under 1 ms at any tempo above 16 quarter notes per minute. */
export const TICKS_PER_QUARTER = 3840;

/**
 * A lead-in's tempo is at most this many quarter notes per minute, or MAX_LEAD_IN_SPEED_UP times the
 * music's. A DAW clamps a tempo beyond its own range, which would delay every note.
 */
const MAX_LEAD_IN_BPM = 300;
const MAX_LEAD_IN_SPEED_UP = 1.5;

/** A new tempo is written only when a beat would otherwise be further than this from its time. */
const BEAT_TOLERANCE_SECONDS = 0.004;

/** The limits of the tempo and time signature events' fields. */
const MAX_QUARTER_MICROSECONDS = 0xffffff;
const MAX_NUMERATOR = 0xff;

const MIDI_CLOCKS_PER_QUARTER = 24;

function getTicksPerBeat({ signature }: TimelineBar): number {
  return TICKS_PER_QUARTER * getQuartersPerBeat(signature);
}

/**
 * Maps seconds and timeline positions to ticks, so that MIDI's beats fall on the timeline's. Tick 0
 * is always a bar line, so every time signature is one of the music's.
 */
export class TempoMap {
  /** The tempo, time signature and lead-in events. Their `deltaTime` is in absolute ticks. */
  readonly events: MidiEvent[] = [];
  /** The bars from tick 0 on. */
  readonly bars: TimelineBar[];
  /** The time of tick 0. */
  readonly startSeconds: number;
  /** The start of each entry of `#tempi`, as a player computes it from the rounded tempi. */
  readonly #tempoStartSeconds: number[] = [];
  readonly #tempi: { startTicks: number; secondsPerTick: number }[] = [];
  /** The tick of each bar line of the timeline. */
  #barTicks = [0];
  /** The position from which the ticks follow the beats. Before it they follow the time. */
  readonly #leadInEnd: number = -Infinity;

  /**
   * Tick 0 is `origin`, or else time zero. In that case the partial first bar becomes a lead-in: a full
   * bar at a faster tempo, or if it is too short for that, a part of the next bar's first beat.
   */
  constructor(
    readonly timeline: Timeline,
    origin?: BarOrigin,
  ) {
    const { bars, barLines } = timeline;
    for (const [index, bar] of bars.entries())
      this.#barTicks.push((this.#barTicks[index] ?? 0) + bar.beatCount * getTicksPerBeat(bar));
    const dropsFirstBar = bars.length > 1 && !this.#isReachable(barLines[1] ?? 0, bars[0]);
    const barIndex = origin?.barIndex ?? Number(dropsFirstBar);
    this.#barTicks = this.#barTicks.map((ticks, _, all) => ticks - (all[barIndex] ?? 0));
    this.bars = bars.slice(barIndex);
    this.startSeconds = origin?.seconds ?? 0;

    const hasLeadIn = !origin && Math.abs(this.bars[0]?.start ?? 0) > BEAT_TOLERANCE_SECONDS;
    const firstTimedBeat = hasLeadIn ? this.#findLeadInEnd() : (origin?.firstTimedBeat ?? 0);
    this.#addTempoEvents(firstTimedBeat);
    this.#addTimeSignatureEvents();
    if (!hasLeadIn) return;
    this.#leadInEnd = firstTimedBeat;
    for (let beat = 0; beat <= firstTimedBeat; beat++)
      this.events.push({
        type: 'text',
        deltaTime: this.positionToTicks(beat),
        text: LEAD_IN_BEAT_TEXT,
      });
  }

  /** A time before tick 0 maps to 0. */
  secondsToTicks(seconds: number): number {
    return Math.max(0, this.#toSignedTicks(seconds));
  }

  /** `position` is in beats. One before the start of the file gives negative ticks. */
  positionToTicks(position: number): number {
    return position < this.#leadInEnd
      ? this.#toSignedTicks(this.timeline.toSeconds(position))
      : this.#toGridTicks(position);
  }

  #toSignedTicks(seconds: number): number {
    const index = findFloorIndex(this.#tempoStartSeconds, seconds);
    const { startTicks = 0, secondsPerTick = 1 } = this.#tempi[index] ?? {};
    const elapsedSeconds = seconds - (this.#tempoStartSeconds[index] ?? 0);
    return Math.round(startTicks + elapsedSeconds / secondsPerTick);
  }

  #toGridTicks(position: number): number {
    const index = this.timeline.findBarIndex(position);
    const bar = this.timeline.bars[index] as TimelineBar;
    return Math.round(
      (this.#barTicks[index] ?? 0) + (position - bar.firstBeat) * getTicksPerBeat(bar),
    );
  }

  /** Returns the first beat after tick 0 that a lead-in can reach at its time. */
  #findLeadInEnd(): number {
    let beat = 0;
    while (this.#toGridTicks(beat) <= 0 || !this.#isReachable(beat, this.bars[0])) beat++;
    return beat;
  }

  /** Whether a lead-in that starts `firstBar` at time zero can reach `beat` at its time. */
  #isReachable(beat: number, firstBar?: TimelineBar): boolean {
    const seconds = this.timeline.toSeconds(beat);
    return (
      this.#toGridTicks(beat) / TICKS_PER_QUARTER <= (MAX_LEAD_IN_BPM * seconds) / 60 ||
      seconds - (firstBar?.start ?? 0) <= MAX_LEAD_IN_SPEED_UP * seconds
    );
  }

  /**
   * Adds the fewest tempo changes that keep each beat from `firstTimedBeat` on within
   * BEAT_TOLERANCE_SECONDS of its time.
   */
  #addTempoEvents(firstTimedBeat: number): void {
    const { beatTimes } = this.timeline;
    // The mean excludes the first beat, which may have been clamped to time zero.
    const firstBeat = beatTimes.length > 2 ? 1 : 0;
    const totalTicks = this.#toGridTicks(beatTimes.length - 1) - this.#toGridTicks(firstBeat);
    const meanSecondsPerTick = ((beatTimes.at(-1) ?? 0) - (beatTimes[firstBeat] ?? 0)) / totalTicks;
    let [ticks, seconds, secondsPerTick] = [0, this.startSeconds, 0];
    for (let beat = firstTimedBeat; beat < beatTimes.length || ticks === 0; beat++) {
      const beatTime = this.timeline.toSeconds(beat);
      const spanTicks = this.#toGridTicks(beat) - ticks;
      if (spanTicks <= 0) continue;
      const missesBeat = (candidate: number): boolean =>
        Math.abs(seconds + spanTicks * candidate - beatTime) > BEAT_TOLERANCE_SECONDS;
      if (missesBeat(secondsPerTick) || ticks === 0) {
        const target = missesBeat(meanSecondsPerTick)
          ? (beatTime - seconds) / spanTicks
          : meanSecondsPerTick;
        const microsecondsPerBeat = Math.max(
          1,
          Math.min(MAX_QUARTER_MICROSECONDS, Math.round(1e6 * target * TICKS_PER_QUARTER)),
        );
        secondsPerTick = microsecondsPerBeat / 1e6 / TICKS_PER_QUARTER;
        this.events.push({ type: 'setTempo', deltaTime: ticks, microsecondsPerBeat });
        this.#tempoStartSeconds.push(seconds);
        this.#tempi.push({ startTicks: ticks, secondsPerTick });
      }
      ticks += spanTicks;
      seconds += spanTicks * secondsPerTick;
    }
  }

  #addTimeSignatureEvents(): void {
    let previousSignature = '';
    for (const { signature, firstBeat } of this.bars) {
      if (formatTimeSignature(signature) === previousSignature) continue;
      previousSignature = formatTimeSignature(signature);
      this.events.push({
        type: 'timeSignature',
        deltaTime: this.#toGridTicks(firstBeat),
        numerator: Math.min(MAX_NUMERATOR, signature.count),
        denominator: signature.unit,
        metronome: MIDI_CLOCKS_PER_QUARTER * getQuartersPerBeat(signature),
        thirtyseconds: 8,
      });
    }
  }
}
