// Applies a time map from the core's alignment to every time in a score.
import type { ScoreAlignment } from '#extras';
import { roundSeconds } from '../model/notes.js';
import type { Change, CompleteScore, Note, Span } from '../model/types.js';

/** Warping never shortens a note, chord or pedal below this. */
const MIN_SPAN_SECONDS = 0.03;

type TimeMap = Pick<ScoreAlignment, 'timeMap' | 'stepSeconds'>;

/** Interpolates `timeMap` linearly. Beyond its ends the slope is 1. */
function interpolateTime({ timeMap, stepSeconds }: TimeMap, seconds: number): number {
  const step = Math.max(0, Math.min(timeMap.length - 1, Math.floor(seconds / stepSeconds)));
  const stepStart = timeMap[step] ?? 0;
  const stepEnd = timeMap[step + 1] ?? stepStart + stepSeconds;
  const slope = seconds < 0 ? 1 : (stepEnd - stepStart) / stepSeconds;
  return roundSeconds(stepStart + slope * (seconds - step * stepSeconds));
}

/** Omits whatever ends before time zero, and the tempo, which follows from the warped beats. */
export function warpScore(score: CompleteScore, map: TimeMap): CompleteScore {
  const warpTime = (seconds: number): number => interpolateTime(map, seconds);
  const warpSpans = <Item extends Span>(spans: Item[]): Item[] =>
    spans
      .filter(({ end }) => warpTime(end) > 0)
      .map((span) => {
        const start = Math.max(0, warpTime(span.start));
        const end = Math.max(roundSeconds(start + MIN_SPAN_SECONDS), warpTime(span.end));
        return { ...span, start, end };
      });
  const warpRelease = ({ release, ...note }: Note): Note =>
    release === undefined
      ? note
      : { ...note, release: Math.min(note.end, Math.max(note.start, warpTime(release))) };
  const warpTimes = (times?: number[]): number[] | undefined =>
    times && [...new Set(times.map(warpTime))].filter((time) => time >= 0);
  const warpChanges = (changes?: Change[]): Change[] | undefined =>
    changes
      ?.map((change) => ({ ...change, time: Math.max(0, warpTime(change.time)) }))
      .filter(({ time }, index, warped) => time !== warped[index + 1]?.time);
  return {
    ...score,
    notes: warpSpans(score.notes).map(warpRelease),
    tempo: undefined,
    beats: warpTimes(score.beats),
    downbeats: warpTimes(score.downbeats),
    timeSignatures: warpChanges(score.timeSignatures),
    keys: warpChanges(score.keys),
    chords: score.chords && warpSpans(score.chords),
    pedal: score.pedal && warpSpans(score.pedal),
    ...('writtenBars' in score && { writtenBars: warpSpans(score.writtenBars as Span[]) }),
  };
}
