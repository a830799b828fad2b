// The option `range`. Jobs see only that part of the audio, with its start as time zero.
import { MAX_TIME_SECONDS } from '../model/limits.js';
import { roundSeconds } from '../model/notes.js';
import type { Audio, Change, Note, Score, Span, Transcription } from '../model/types.js';
import type { AddedAudio, Operation } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, numberInRange, type Schema } from '../support/options.js';

export interface RangeOptions {
  /** Analyses only these seconds of the audio. Times stay those of the whole file. */
  range?: Partial<Span>;
}

export const RANGE_SCHEMA: Schema<RangeOptions> = {
  range: [
    'an object with "start" and "end" in seconds',
    (value) => Object(value) === value && !Array.isArray(value),
  ],
};

/** A BAD_OPTION error that is specific to one input, so a batch continues with the others. */
export class InputOptionError extends EigennoteError {
  constructor(message: string) {
    super('BAD_OPTION', message);
  }
}

/** Like `Operation.addAudio`, but restricted to `range`. The result has it clamped to the audio. */
export async function addAudioRange(
  operation: Operation,
  audio: Audio,
  range?: Partial<Span>,
): Promise<AddedAudio & { range?: Span }> {
  if (!range) return operation.addAudio(audio);
  checkOptions(range, {
    start: numberInRange(0, MAX_TIME_SECONDS),
    end: numberInRange(0, Infinity),
  });
  const { start = 0, end = Infinity } = range;
  if (end <= start)
    throw new EigennoteError(
      'BAD_OPTION',
      `"range" ends at ${end} s, not after its start, ${start} s.`,
    );
  const added = await operation.addAudio(audio);
  const { sampleRate, durationSeconds } = added;
  if (start >= durationSeconds) {
    throw new InputOptionError(
      `"range" starts at ${start} s, but the audio ends at ${roundSeconds(durationSeconds)} s.`,
    );
  }
  const clamped = { start, end: Math.min(end, durationSeconds) };
  const [startSample, endSample] = [clamped.start * sampleRate, clamped.end * sampleRate];
  const sampleRange = { start: Math.round(startSample), end: Math.round(endSample) };
  operation.getInput(added.inputIndex).metadata.sampleRange = sampleRange;
  return {
    ...added,
    durationSeconds: (sampleRange.end - sampleRange.start) / sampleRate,
    range: { start: roundSeconds(clamped.start), end: roundSeconds(clamped.end) },
  };
}

/** Adds `seconds` to each time of `spans`, which may be notes. A time before zero becomes zero. */
export function shiftSpans<Item extends Span & Partial<Note>>(
  spans: Item[],
  seconds: number,
): Item[] {
  return spans.map((span) => {
    const shifted = { ...span };
    for (const field of ['start', 'end', 'release', 'reportedAt'] as const) {
      const time = span[field];
      if (time !== undefined) shifted[field] = Math.max(0, roundSeconds(time + seconds));
    }
    return shifted;
  });
}

/** Returns the fields of `score` that hold times, with `seconds` added. Only `window` is retained. */
function shiftFields(score: Score, seconds: number, window: Span): Partial<Score> {
  const shiftTime = (time: number): number => Math.max(0, roundSeconds(time + seconds));
  const cropSpans = <Item extends Span>(spans?: Item[]): Item[] | undefined =>
    spans &&
    shiftSpans(
      spans.filter(({ start, end }) => end > window.start && start < window.end),
      seconds,
    );
  const cropTimes = (times?: number[]): number[] | undefined =>
    times?.filter((time) => time >= window.start && time <= window.end).map(shiftTime);
  const shiftChanges = (changes?: Change[]): Change[] | undefined =>
    changes?.map((change) => ({ ...change, time: shiftTime(change.time) }));
  const { restStart, analysis } = score;
  return {
    notes: cropSpans(score.notes),
    chords: cropSpans(score.chords),
    pedal: cropSpans(score.pedal),
    beats: cropTimes(score.beats),
    downbeats: cropTimes(score.downbeats),
    timeSignatures: shiftChanges(score.timeSignatures),
    keys: shiftChanges(score.keys),
    ...(restStart !== undefined && { restStart: shiftTime(restStart) }),
    ...(analysis && {
      analysis: { ...analysis, candidates: cropSpans(analysis.candidates) ?? [] },
    }),
  };
}

/** Converts the result of analysing `range` to the times of the whole file. */
export function toFileTimes(result: Transcription, range?: Span): Transcription {
  if (!range) return result;
  const fields = shiftFields(result, range.start, { start: -Infinity, end: Infinity });
  for (const grid of [result.activations, result.joint]) if (grid) grid.start = range.start;
  return { ...result, ...fields, duration: range.end, range } as Transcription;
}

/** Returns the part of `score` within `range`, with times from its start. */
export function toRangeTimes(score: Score, range: Span): Score {
  const fields = shiftFields(score, -range.start, range);
  // The tempo follows from the retained beats, if there are any.
  const tempo = score.beats?.length ? undefined : score.tempo;
  return { ...score, ...fields, tempo, duration: range.end - range.start, range: undefined };
}

/** Converts the options that hold or receive times of the whole file, for the analysis of `range`. */
export function toRangeOptions<
  Options extends { downbeat?: number; onNotes?: (notes: Note[]) => unknown },
>(options: Options, range?: Span): Options {
  if (!range) return options;
  const { downbeat, onNotes } = options;
  if (downbeat !== undefined && (downbeat < range.start || downbeat > range.end)) {
    throw new InputOptionError(
      `"downbeat" is ${downbeat} s, outside "range", which is ${range.start} to ${range.end} s.`,
    );
  }
  return {
    ...options,
    downbeat: downbeat === undefined ? undefined : downbeat - range.start,
    onNotes: onNotes && ((notes: Note[]) => onNotes(shiftSpans(notes, range.start))),
  };
}
