// The public functions that list and edit a score's bars.
import { numberInRange, checkOptions, type Schema } from '../support/options.js';
import { checkScore } from './check.js';
import { formatKey, KEY_VALIDATOR } from './keys.js';
import { MAX_TIME_SECONDS } from './limits.js';
import { roundSeconds } from './notes.js';
import {
  COMMON_TIME,
  formatTimeSignature,
  METRE_VALIDATOR,
  parseTimeSignature,
} from './time-signatures.js';
import { Timeline } from './timeline.js';
import type { Change, Score, TimelineFields } from './types.js';

export interface Bar {
  /** The first bar with a note is 1, or 0 if it is a pickup. Empty bars before it count down. */
  number: number;
  /** Seconds. The first bar starts at or before zero. */
  start: number;
  end: number;
  /** The time of each felt beat, in seconds. */
  beats: number[];
  timeSignature: string;
  key: string;
}

/** Returns the bars of `score`, as every export writes them. */
export function listBars(score: Score): Bar[] {
  checkScore(score);
  const timeline = new Timeline(score);
  return timeline.bars.map(({ number, firstBeat, beatCount, start, end, signature, key }) => ({
    number,
    start: roundSeconds(start),
    end: roundSeconds(end),
    beats: Array.from({ length: beatCount }, (_, beatInBar) =>
      roundSeconds(timeline.toSeconds(firstBeat + beatInBar)),
    ),
    timeSignature: formatTimeSignature(signature),
    key: formatKey(key),
  }));
}

export interface RebarOptions {
  /** A time signature such as `6/8`, or a number of quarter notes. */
  metre?: number | string;
  key?: string;
  /** Seconds. The nearest beat becomes a downbeat. */
  downbeat?: number;
  /** Seconds. The bars before the one that contains this time are unchanged. */
  from?: number;
}

const REBAR_SCHEMA: Schema<RebarOptions> = {
  metre: METRE_VALIDATOR,
  key: KEY_VALIDATOR,
  downbeat: /* @__PURE__ */ numberInRange(0, MAX_TIME_SECONDS),
  from: /* @__PURE__ */ numberInRange(0, MAX_TIME_SECONDS),
};

/** Returns `score` with new bar lines over the same beats, or a new key. The notes are unchanged. */
export function rebar<Input extends Score>(
  score: Input,
  options: RebarOptions = {},
): Input & TimelineFields {
  checkScore(score);
  checkOptions(options, REBAR_SCHEMA);
  const { metre, key, downbeat, from = 0 } = options;
  const timeline = new Timeline(score);
  const fields = timeline.toFields();
  const retainedDownbeats = from > 0 ? fields.downbeats.filter((time) => time <= from) : [];
  const editStart = retainedDownbeats.at(-1) ?? 0;
  const replaceFromEditStart = (changes: Change[], value: string): Change[] => [
    ...changes.filter(({ time }) => time < editStart),
    { time: editStart, value },
  ];

  const edited = { ...score, ...fields, metre: undefined, key: undefined };
  if (key !== undefined) edited.keys = replaceFromEditStart(fields.keys, key);
  if (metre !== undefined || downbeat !== undefined) {
    const mainSignature = timeline.bars.find((bar) => bar.beatCount === fields.metre)?.signature;
    const value = formatTimeSignature(parseTimeSignature(metre) ?? mainSignature ?? COMMON_TIME);
    const anchorSeconds = downbeat ?? retainedDownbeats.at(-1) ?? fields.downbeats[0] ?? 0;
    const regularTimeline = new Timeline({
      ...edited,
      downbeats: [anchorSeconds],
      timeSignatures: [{ time: 0, value }],
    });
    const newDownbeats = regularTimeline
      .toFields()
      .downbeats.filter((time) => retainedDownbeats.length === 0 || time > editStart);
    edited.downbeats = [...retainedDownbeats, ...newDownbeats];
    edited.timeSignatures = replaceFromEditStart(fields.timeSignatures, value);
  }
  return { ...score, ...new Timeline(edited).toFields() };
}
