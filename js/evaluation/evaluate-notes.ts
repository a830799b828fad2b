// The note and frame measures of mir_eval's `transcription` and `multipitch` modules.
import type { GivenSource, Note } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, numberInRange } from '../support/options.js';
import { findFloorIndex } from '../support/statistics.js';
import { findMaxMatching } from './max-matching.js';

/** The rate at which the frame measure samples the notes. */
const FRAMES_PER_SECOND = 100;

/** mir_eval rounds time differences to 0.1 ms before it compares them. */
const STEPS_PER_SECOND = 1e4;

/** `pitch` may be fractional. */
type TimedPitch = Pick<Note, 'start' | 'end' | 'pitch'> & { source?: number };
type IndexedNote = TimedPitch & { index: number };

/** A list of notes, or a result, whose drum notes are then left out. */
export type EvaluatedNotes = TimedPitch[] | { notes: TimedPitch[]; sources?: GivenSource[] };

export interface EvaluateOptions {
  /** In seconds. The default is 0.05. */
  onsetTolerance?: number;
  /** In cents. The default is 50. */
  pitchTolerance?: number;
  /** The tolerance of a note's end, as a fraction of the reference's length. The default is 0.2. */
  offsetRatio?: number;
  /** The minimum tolerance of a note's end, in seconds. The default is 0.05. */
  offsetMinTolerance?: number;
}

/** Each is from 0 to 1, and 0 if either side has no notes. */
export interface Accuracy {
  precision: number;
  recall: number;
  f: number;
}

export interface NoteAccuracy extends Accuracy {
  /** The indices of each matched pair, as [estimate, reference]. */
  matches: [number, number][];
}

/** Its own fields count a note as correct by its onset and pitch. */
export interface Evaluation extends NoteAccuracy {
  /** A note's end must match too. */
  withOffsets: NoteAccuracy;
  /** The posters' measure: which semitones sound, every 10 ms. */
  frames: Accuracy;
}

/** Returns the pitched notes of `input`, sorted by start. */
function readPitchedNotes(input: EvaluatedNotes, name: string): IndexedNote[] {
  const { notes, sources } = Array.isArray(input) ? { notes: input } : { ...input };
  const isValid = (note?: TimedPitch): boolean =>
    !!note && [note.start, note.end, note.pitch].every(Number.isFinite) && note.end >= note.start;
  const invalidIndex = Array.isArray(notes) ? notes.findIndex((note) => !isValid(note)) : 0;
  if (invalidIndex >= 0) {
    const message = `Note ${invalidIndex} of the ${name} needs numbers for start, end and pitch, with start ≤ end.`;
    throw new EigennoteError('BAD_NOTES', message);
  }
  return notes
    .map(({ start, end, pitch }, index) => ({ start, end, pitch, index }))
    .filter(({ index }) => sources?.[notes[index]?.source ?? 0]?.role !== 'drums')
    .sort((a, b) => a.start - b.start);
}

/** |a − b|, rounded as NumPy does, with ties to even. */
function computeDistance(a: number, b: number): number {
  const steps = Math.abs(a - b) * STEPS_PER_SECOND;
  return (Math.round(steps) - Number(steps % 2 === 0.5)) / STEPS_PER_SECOND;
}

function computeAccuracy(
  matchCount: number,
  estimateCount: number,
  referenceCount: number,
): Accuracy {
  return {
    precision: matchCount / estimateCount || 0,
    recall: matchCount / referenceCount || 0,
    f: (2 * matchCount) / (estimateCount + referenceCount) || 0,
  };
}

/** Counts the pairs of a frame and a semitone in which some note has start ≤ time < end. */
function countActiveCells(notes: TimedPitch[]): number {
  const endsByPitch = new Map<number, number>();
  // The epsilon keeps a time such as 0.07, whose product is 7.000000000000001, on its frame.
  const toFrame = (seconds: number): number => Math.ceil(seconds * FRAMES_PER_SECOND - 1e-9);
  let cellCount = 0;
  for (const { start, end, pitch } of notes.toSorted((a, b) => a.start - b.start)) {
    const first = Math.max(toFrame(start), endsByPitch.get(Math.round(pitch)) ?? 0);
    const last = Math.max(first, toFrame(end));
    cellCount += last - first;
    endsByPitch.set(Math.round(pitch), last);
  }
  return cellCount;
}

/** Compares notes with a reference by mir_eval's rules, which match as many pairs as possible. */
export function evaluateNotes(
  estimate: EvaluatedNotes,
  reference: EvaluatedNotes,
  options: EvaluateOptions = {},
): Evaluation {
  const tolerance = numberInRange(0, 10);
  checkOptions(options, {
    onsetTolerance: tolerance,
    pitchTolerance: numberInRange(0, 12_000),
    offsetRatio: tolerance,
    offsetMinTolerance: tolerance,
  });
  const { onsetTolerance = 0.05, pitchTolerance = 50 } = options;
  const { offsetRatio = 0.2, offsetMinTolerance = 0.05 } = options;
  const estimated = readPitchedNotes(estimate, 'estimate');
  const expected = readPitchedNotes(reference, 'reference');

  const starts = expected.map(({ start }) => start);
  const searchRadius = onsetTolerance + 1 / STEPS_PER_SECOND;
  const matchNotes = (checksOffsets: boolean): NoteAccuracy => {
    const matches = findMaxMatching(estimated.length, (left) => {
      const { start, end, pitch } = estimated[left] as IndexedNote;
      return expected
        .slice(
          findFloorIndex(starts, start - searchRadius),
          findFloorIndex(starts, start + searchRadius) + 1,
        )
        .filter(
          (other) =>
            100 * Math.abs(pitch - other.pitch) <= pitchTolerance &&
            computeDistance(start, other.start) <= onsetTolerance &&
            (!checksOffsets ||
              computeDistance(end, other.end) <=
                Math.max(offsetRatio * (other.end - other.start), offsetMinTolerance)),
        )
        .map(({ index }) => index);
    });
    return {
      ...computeAccuracy(matches.length, estimated.length, expected.length),
      matches: matches.map(([left, right]) => [(estimated[left] as IndexedNote).index, right]),
    };
  };

  const [estimateCount, referenceCount] = [countActiveCells(estimated), countActiveCells(expected)];
  const commonCount =
    estimateCount + referenceCount - countActiveCells([...estimated, ...expected]);
  return {
    ...matchNotes(false),
    withOffsets: matchNotes(true),
    frames: computeAccuracy(commonCount, estimateCount, referenceCount),
  };
}
