// Resolves a score's beat, bar, time signature and key fields into one consistent timeline.
import { findMostFrequent, findFloorIndex } from '../support/statistics.js';
import {
  BeatGrid,
  computeMedianTempo,
  createConstantTempoBeats,
  DEFAULT_TEMPO_BPM,
  matchesTempo,
} from './beats.js';
import { createChangeLookup, parseChanges, removeRepeatedChanges } from './changes.js';
import { C_MAJOR, formatKey, parseKey, type Key } from './keys.js';
import { findLatestEnd, roundSeconds } from './notes.js';
import {
  COMMON_TIME,
  formatTimeSignature,
  getBeatsPerBar,
  parseTimeSignature,
  resizeTimeSignature,
  type TimeSignature,
} from './time-signatures.js';
import type { Change, Score, TimelineFields } from './types.js';

/** A first note within this many beats of a bar line starts that bar, and is not a pickup. */
export const DOWNBEAT_TOLERANCE_BEATS = 0.125;

export interface TimelineBar {
  /** The first bar with a note is 1, or 0 if it is a pickup. Empty bars before it count down. */
  number: number;
  /** The position of the bar's first beat. */
  firstBeat: number;
  /** The number of felt beats. */
  beatCount: number;
  /** Seconds. The first bar starts at or before zero. */
  start: number;
  end: number;
  /** Matches `beatCount`, also in an irregular bar. A pickup is the end of a full bar. */
  signature: TimeSignature;
  key: Key;
}

export type TimelineInput = Pick<Score, 'notes' | 'duration' | keyof TimelineFields>;

/** Whether `value` occurs in `values` more than half as often as their mode does. */
function isPrevalent<Value>(value: Value, values: Value[]): boolean {
  const countOccurrences = (target?: Value): number =>
    values.filter((item) => item === target).length;
  return 2 * countOccurrences(value) > countOccurrences(findMostFrequent(values));
}

/**
 * Returns a function from seconds to the key. If `key` is not prevalent in `keys`, as sampled at
 * `barTimes`, the caller has edited it, and it applies to the full score.
 */
function createKeyLookup(
  { key, keys = [] }: TimelineInput,
  barTimes: number[],
): (seconds: number) => Key {
  const mainKey = parseKey(key);
  const getListedKey = createChangeLookup(parseChanges(keys, parseKey));
  const getKey = (seconds: number): Key => getListedKey(seconds) ?? C_MAJOR;
  const barKeyNames = barTimes.map((seconds) => formatKey(getKey(seconds)));
  return !mainKey || isPrevalent(formatKey(mainKey), barKeyNames) ? getKey : () => mainKey;
}

/**
 * `metre`, `timeSignatures` and `barLines` (the downbeats' positions) each specify the bar length.
 * If one contradicts the other two, the caller has edited it, and it takes precedence.
 */
function resolveBarLengths(
  { metre, timeSignatures = [] }: TimelineInput,
  barLines: number[],
): { signatures: Change<TimeSignature>[]; barLines: number[] } {
  const signatures = parseChanges(timeSignatures, parseTimeSignature);
  const signatureLengths = signatures.map(({ value }) => getBeatsPerBar(value));
  const barLengths = barLines.slice(1).map((barLine, index) => barLine - (barLines[index] ?? 0));
  const createConstantSignature = (beatCount: number): Change<TimeSignature>[] => [
    { time: 0, value: resizeTimeSignature(signatures[0]?.value ?? COMMON_TIME, beatCount) },
  ];
  // The bar lines after the first are then generated from the signatures.
  const firstBarLineOnly = barLines.slice(0, 1);
  if (signatures.length === 0) {
    const beatCount = metre ?? findMostFrequent(barLengths) ?? getBeatsPerBar(COMMON_TIME);
    return {
      signatures: createConstantSignature(beatCount),
      barLines: isPrevalent(beatCount, barLengths) ? barLines : firstBarLineOnly,
    };
  }
  if (metre === undefined) return { signatures, barLines };
  const metreMatchesBars = isPrevalent(metre, [...barLengths, ...signatureLengths.slice(-1)]);
  if (!signatureLengths.includes(metre)) {
    return {
      signatures: metreMatchesBars ? signatures : createConstantSignature(metre),
      barLines: firstBarLineOnly,
    };
  }
  const areDownbeatsEdited = !signatureLengths.includes(findMostFrequent(barLengths) ?? 0);
  if (metreMatchesBars || areDownbeatsEdited) return { signatures, barLines };
  return { signatures: createConstantSignature(metre), barLines: firstBarLineOnly };
}

/** A score's beats and bars, extended to cover its full duration. Positions are in beats. */
export class Timeline extends BeatGrid {
  readonly tempo: number;
  /** Covers the score from time zero to past its last note. */
  readonly bars: TimelineBar[];
  /** The position of each bar's start, followed by that of the last bar's end. */
  readonly barLines: number[];

  constructor(score: TimelineInput) {
    const { notes, tempo, beats = [], downbeats = [], duration = 0 } = score;
    const endSeconds = findLatestEnd(notes, duration);
    // A tempo that does not match the beats has been edited, and replaces them.
    const usesBeats = beats.length > 1 && (tempo === undefined || matchesTempo(beats, tempo));
    const anchorSeconds = downbeats[0] ?? beats[0] ?? 0;
    super(
      usesBeats
        ? beats
        : createConstantTempoBeats(tempo ?? DEFAULT_TEMPO_BPM, anchorSeconds, endSeconds),
      endSeconds,
    );
    this.tempo = tempo ?? computeMedianTempo(this.beatTimes);

    const usesDownbeats = downbeats.length > 0 && (usesBeats || beats.length < 2);
    const downbeatPositions = (usesDownbeats ? downbeats : [anchorSeconds]).map((time) =>
      this.findNearestBeat(time),
    );
    const { signatures, barLines } = resolveBarLengths(score, [...new Set(downbeatPositions)]);
    // Changes are sampled in the middle of a bar's first beat, so each applies from its nearest beat.
    const getMidBeatSeconds = (beat: number): number => this.toSeconds(beat + 0.5);
    const getListedSignature = createChangeLookup(signatures);
    const getSignature = (beat: number): TimeSignature =>
      getListedSignature(getMidBeatSeconds(beat)) ?? COMMON_TIME;
    this.barLines = this.#extendBarLines(
      barLines,
      (beat) => getBeatsPerBar(getSignature(beat)),
      endSeconds,
    );

    const getKey = createKeyLookup(
      score,
      this.barLines.filter((beat) => beat in this.beatTimes).map(getMidBeatSeconds),
    );
    const firstFullBarIndex = this.#findFirstFullBarIndex(score, barLines[0] ?? 0);
    this.bars = this.barLines.slice(1).map((endBeat, index) => {
      const firstBeat = this.barLines[index] ?? 0;
      return {
        number: index - firstFullBarIndex + 1,
        firstBeat,
        beatCount: endBeat - firstBeat,
        start: this.toSeconds(firstBeat),
        end: this.toSeconds(endBeat),
        signature: resizeTimeSignature(getSignature(firstBeat), endBeat - firstBeat),
        key: getKey(getMidBeatSeconds(firstBeat)),
      };
    });
  }

  /** Returns the index in `bars` of the bar that contains `position`, or of the nearest bar. */
  findBarIndex(position: number): number {
    return Math.min(this.bars.length - 1, findFloorIndex(this.barLines, position));
  }

  /** Returns the timeline fields of a result, all consistent with each other. */
  toFields(): TimelineFields {
    const beats = this.beatTimes.map(roundSeconds);
    const barsWithDownbeat = this.bars.filter(({ firstBeat }) => firstBeat in beats);
    const bars = barsWithDownbeat.length > 0 ? barsWithDownbeat : this.bars;
    const listChanges = (formatValue: (bar: TimelineBar) => string): Change[] =>
      removeRepeatedChanges(
        bars.map((bar) => ({ time: beats[bar.firstBeat] ?? 0, value: formatValue(bar) })),
      );
    const metre = findMostFrequent(bars.map((bar) => bar.beatCount)) ?? getBeatsPerBar(COMMON_TIME);
    // 3/8 would be parsed as three beats, so a bar of one compound beat keeps the main signature.
    const formatSignature = ({ signature, beatCount }: TimelineBar): string =>
      formatTimeSignature(
        beatCount === 1 && signature.unitsInBeat > 1
          ? resizeTimeSignature(signature, Math.max(2, metre))
          : signature,
      );
    return {
      tempo: this.tempo,
      metre,
      key: findMostFrequent(bars.map(({ key }) => formatKey(key))) ?? formatKey(C_MAJOR),
      beats,
      downbeats: barsWithDownbeat.map(({ firstBeat }) => beats[firstBeat] ?? 0),
      timeSignatures: listChanges(formatSignature),
      keys: listChanges(({ key }) => formatKey(key)),
    };
  }

  /** Adds bar lines before and after `barLines`, until they span time zero to `endSeconds`. */
  #extendBarLines(
    barLines: number[],
    getBarLength: (beat: number) => number,
    endSeconds: number,
  ): number[] {
    const [before, after] = [[] as number[], [] as number[]];
    const firstBeat = Math.min(0, this.toPosition(0));
    const lastBeat = Math.max(Math.ceil(this.toPosition(endSeconds)), this.beatTimes.length - 1);
    for (let beat = barLines[0] ?? 0; beat > firstBeat;) before.push((beat -= getBarLength(beat)));
    for (let beat = barLines.at(-1) ?? 0; beat <= lastBeat;)
      after.push((beat += getBarLength(beat)));
    return [...before.reverse(), ...barLines, ...after];
  }

  /**
   * Returns the index of bar number 1. The bar of the first note is a pickup if it precedes the
   * position `firstDownbeat`, or if the note is in its second half.
   */
  #findFirstFullBarIndex({ notes }: TimelineInput, firstDownbeat: number): number {
    const firstOnset = notes.reduce((earliest, note) => Math.min(earliest, note.start), Infinity);
    const position =
      notes.length > 0 ? this.toPosition(firstOnset) + DOWNBEAT_TOLERANCE_BEATS : firstDownbeat;
    const barIndex = findFloorIndex(this.barLines, position);
    const [barStart = 0, barEnd = Infinity] = this.barLines.slice(barIndex, barIndex + 2);
    const isOnDownbeat = position - barStart < 2 * DOWNBEAT_TOLERANCE_BEATS;
    const isPickup =
      !isOnDownbeat && (barStart < firstDownbeat || position > (barStart + barEnd) / 2);
    return barIndex + Number(isPickup);
  }
}
