// Places the measures in time, in playing order, and derives the beats, bars and keys.
import { computeMedianTempo, DEFAULT_TEMPO_BPM } from '../../model/beats.js';
import { formatKey } from '../../model/keys.js';
import {
  MAX_BEAT_COUNT,
  MAX_TEMPO_BPM,
  MAX_TIME_SECONDS,
  MIN_BEAT_SECONDS,
  MIN_TEMPO_BPM,
} from '../../model/limits.js';
import {
  COMMON_TIME,
  formatTimeSignature,
  getBeatsPerBar,
  getQuartersPerBeat,
  MAX_BEATS_PER_BAR,
  type TimeSignature,
} from '../../model/time-signatures.js';
import { Timeline } from '../../model/timeline.js';
import type { Change, TimelineFields } from '../../model/types.js';
import { findFloorIndex } from '../../support/statistics.js';
import { checkLimit } from './limits.js';
import type { MeasureEvent, PartMeasure, ScoreMeasure, WrittenBar } from './types.js';

/** Rounded tuplets make a measure differ from its time signature by less than this many quarters. */
const DURATION_TOLERANCE_QUARTERS = 0.06;

/** Leaves room below MAX_TIME_SECONDS for the beats that follow the last bar. */
const END_MARGIN_SECONDS = 60;

/** One occurrence of the measure at `index`. */
export interface PlayedMeasure extends WrittenBar {
  index: number;
  measure: ScoreMeasure;
  /** Converts an offset in quarter notes from the measure's start. */
  toSeconds: (offset: number) => number;
}

function getBarQuarters({ count, unit }: TimeSignature): number {
  return (4 * count) / unit;
}

export function compareByOffset(a: Pick<MeasureEvent<never>, 'offset'>, b: typeof a): number {
  return a.offset - b.offset;
}

/**
 * Combines the parts' `measures`, which are indexed by measure and then by part. Each result has the
 * tempo, signature and key that are in force where it is written, so a jump restores them.
 */
export function mergeMeasures(measures: PartMeasure[][], barNumbers: number[]): ScoreMeasure[] {
  let [signature, tempo] = [COMMON_TIME, DEFAULT_TEMPO_BPM];
  const keys: ScoreMeasure['key'][] = [];
  return measures.map((parts, index) => {
    signature = parts.find((part) => part.signature)?.signature ?? signature;
    parts.forEach((part, partIndex) => (keys[partIndex] = part.key ?? keys[partIndex]));
    const [contentQuarters, barQuarters] = [
      Math.max(...parts.map((part) => part.duration)),
      getBarQuarters(signature),
    ];
    const isFull =
      contentQuarters === 0 ||
      Math.abs(contentQuarters - barQuarters) < DURATION_TOLERANCE_QUARTERS;
    const tempi = [{ offset: 0, value: tempo }, ...parts.flatMap((part) => part.tempi)].sort(
      compareByOffset,
    );
    tempo = tempi.at(-1)?.value ?? tempo;
    // Drums, horns and timpani are often written without the key signature of the other parts.
    const key = keys.find((candidate) => candidate?.fifths) ?? keys.find(Boolean);
    return {
      number: barNumbers[index] ?? 0,
      duration: isFull ? barQuarters : contentQuarters,
      signature,
      key,
      tempi,
    };
  });
}

/** Returns a function from an offset in quarter notes to the seconds since the measure's start. */
function createClock({ tempi }: ScoreMeasure): (offset: number) => number {
  const offsets = tempi.map(({ offset }) => offset);
  const startSeconds = [0];
  const computeSeconds = (offset: number, index = findFloorIndex(offsets, offset)): number =>
    (startSeconds[index] ?? 0) +
    (60 * (offset - (offsets[index] ?? 0))) / (tempi[index]?.value ?? 1);
  for (const [index, offset] of offsets.slice(1).entries())
    startSeconds.push(computeSeconds(offset, index));
  return (offset) => computeSeconds(offset);
}

/** Returns the measures at the indices `order`, one after another from time zero. */
export function scheduleMeasures(measures: ScoreMeasure[], order: number[]): PlayedMeasure[] {
  const clocks = measures.map(createClock);
  const passes = measures.map(() => 0);
  let end = 0;
  return order.map((index) => {
    const [start, measure] = [end, measures[index] as ScoreMeasure];
    const toSeconds = (offset: number): number => start + (clocks[index]?.(offset) ?? 0);
    end = toSeconds(measure.duration);
    checkLimit((end + END_MARGIN_SECONDS) / 3600, MAX_TIME_SECONDS / 3600, 'hours');
    const pass = (passes[index] = (passes[index] ?? 0) + 1);
    return { number: measure.number, pass, start, end, index, measure, toSeconds };
  });
}

/** Returns undefined if the tempo is out of range. */
function computeBeats(
  played: PlayedMeasure[],
): Pick<TimelineFields, 'beats' | 'downbeats'> | undefined {
  const [beats, downbeats] = [[] as number[], [] as number[]];
  /** The quarter notes of the current bar that precede the measure. */
  let elapsedQuarters = 0;
  let beatCount = 0;
  for (const [playedIndex, { measure, toSeconds }] of played.entries()) {
    const { duration, signature } = measure;
    const [beatQuarters, barQuarters] = [getQuartersPerBeat(signature), getBarQuarters(signature)];
    // A pickup is the end of a bar, and so is the measure after a repeat sign inside a bar.
    if (playedIndex === 0) elapsedQuarters = Math.max(0, barQuarters - duration);
    if (elapsedQuarters + duration > barQuarters + DURATION_TOLERANCE_QUARTERS) elapsedQuarters = 0;
    const toBeatIndex = (quarters: number): number =>
      Math.ceil((quarters - DURATION_TOLERANCE_QUARTERS) / beatQuarters);
    const endBeat = toBeatIndex(elapsedQuarters + duration);
    const firstBeat = toBeatIndex(elapsedQuarters);
    checkLimit((beatCount += endBeat - firstBeat), MAX_BEAT_COUNT, 'beats');
    // A cadenza that is longer than any supported bar is divided by its time signature.
    const beatsPerBar = endBeat > MAX_BEATS_PER_BAR ? getBeatsPerBar(signature) : endBeat;
    for (let beat = firstBeat; beat < endBeat; beat++) {
      const seconds = toSeconds(Math.max(0, beat * beatQuarters - elapsedQuarters));
      if (seconds <= (beats.at(-1) ?? -1) + 2 * MIN_BEAT_SECONDS) continue;
      beats.push(seconds);
      if (beat % beatsPerBar === 0) downbeats.push(seconds);
    }
    elapsedQuarters += duration;
  }
  const end = played.at(-1)?.end ?? 0;
  if (beats.length < 2 && end > (beats[0] ?? end) + MIN_BEAT_SECONDS) beats.push(end);
  const tempo = computeMedianTempo(beats);
  return tempo >= MIN_TEMPO_BPM && tempo <= MAX_TEMPO_BPM ? { beats, downbeats } : undefined;
}

/** Returns the beat fields if the tempo is in range, and the key fields if the file states a key. */
export function computeTimeline(played: PlayedMeasure[]): Partial<TimelineFields> {
  const listChanges = (formatValue: (measure: ScoreMeasure) => string | undefined): Change[] =>
    played.flatMap(({ start: time, measure }) => {
      const value = formatValue(measure);
      return value ? [{ time, value }] : [];
    });
  const beats = computeBeats(played);
  const keyChanges = listChanges(({ key }) => key && formatKey(key));
  const { key, keys, ...beatFields } = new Timeline({
    notes: [],
    duration: played.at(-1)?.end,
    keys: keyChanges,
    timeSignatures: listChanges(({ signature }) => formatTimeSignature(signature)),
    ...beats,
  }).toFields();
  return { ...(beats && beatFields), ...(keyChanges.length > 0 && { key, keys }) };
}
