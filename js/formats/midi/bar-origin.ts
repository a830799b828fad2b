// Decides where the files of `alignToBar` start.
import { roundSeconds } from '../../model/notes.js';
import { DOWNBEAT_TOLERANCE_BEATS, Timeline, type TimelineBar } from '../../model/timeline.js';
import type { Score, Transcription } from '../../model/types.js';

export interface BarOrigin {
  /** An index into `Timeline.bars`. */
  barIndex: number;
  /** The start of that bar. It is negative if the recording starts within the bar. */
  seconds: number;
  /** The index of the first beat whose time is reliable. */
  firstTimedBeat: number;
}

/** A detected onset within this time of a given one may be the same note. */
const ONSET_TOLERANCE_SECONDS = 0.1;

function findFirstOnset(notes: { start: number }[], maxSeconds = Infinity): number {
  return notes.reduce((earliest, { start }) => Math.min(earliest, start), maxSeconds);
}

/** Sets `restStart` if one of `restNotes` precedes the notes of `result`, so that no intro is trimmed. */
export function addRestStart(result: Transcription, restNotes: { start: number }[]): Transcription {
  const restStart = roundSeconds(findFirstOnset(restNotes));
  return restStart < findFirstOnset(result.notes) - ONSET_TOLERANCE_SECONDS
    ? { ...result, restStart }
    : result;
}

/** Returns the bar of the first note of any player, which is bar 1 unless there is a pickup. */
export function findBarOrigin(score: Score, timeline = new Timeline(score)): BarOrigin {
  const { notes, restStart, range } = score;
  const firstOnset = findFirstOnset(notes, restStart);
  const barIndex =
    firstOnset < Infinity
      ? timeline.findBarIndex(timeline.toPosition(firstOnset) + DOWNBEAT_TOLERANCE_BEATS)
      : timeline.bars.findIndex(({ number }) => number === 1);
  const { firstBeat, start } = timeline.bars[barIndex] as TimelineBar;
  // A beat just before the audio is clamped to its start, so its time is not reliable.
  const firstTimedBeat = Number(timeline.beatTimes[0] === (range?.start ?? 0));
  if (firstBeat >= firstTimedBeat) return { barIndex, seconds: start, firstTimedBeat };
  // Padding has the main tempo, which a DAW takes for the project's. A clamped beat has the local one.
  const anchorSeconds = timeline.toSeconds(firstTimedBeat);
  const beatSeconds = firstBeat < 0 ? 60 / timeline.tempo : timeline.toSeconds(2) - anchorSeconds;
  const seconds = anchorSeconds + (firstBeat - firstTimedBeat) * beatSeconds;
  return { barIndex, seconds: seconds <= firstOnset ? seconds : start, firstTimedBeat };
}

/** Returns the origin in seconds from the start of the stems of `score`, which cover only its `range`. */
export function findStemOrigin(score: Score): number {
  return findBarOrigin(score).seconds - (score.range?.start ?? 0);
}
