import { checkScore, checkVersion } from '../model/check.js';
import type { Analysis, Note, Transcription } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, integerInRange, numberInRange, type Schema } from '../support/options.js';

export const DEFAULT_SENSITIVITY = 0.5;

// The confidence limits of `Sensitivity` in the core, which cannot be called synchronously on stored
// candidates. mirrors.test.js checks the values.
const MIN_CUTOFF = 0.4;
const MAX_CUTOFF = 0.98;
const MAX_LOW_CONFIDENCE_CUTOFF = 0.65;

/** A rejected note that starts this close to the end of the previous one is its continuation. */
const CONTIGUITY_TOLERANCE_SECONDS = 0.001;

/** The options that can be applied as soon as a note starts. */
export interface HearingOptions {
  /** From 0, which keeps only the most confident notes, to 1. The default is 0.5. */
  sensitivity?: number;
  /** A MIDI note number, inclusive. */
  lowestPitch?: number;
  /** A MIDI note number, inclusive. */
  highestPitch?: number;
}

export interface PickOptions extends HearingOptions {
  /** The minimum duration of a note, in seconds. */
  shortestNote?: number;
}

export const HEARING_SCHEMA: Schema<HearingOptions> = {
  sensitivity: numberInRange(0, 1),
  lowestPitch: integerInRange(0, 127),
  highestPitch: integerInRange(0, 127),
};

export const PICK_SCHEMA: Schema<PickOptions> = {
  ...HEARING_SCHEMA,
  shortestNote: numberInRange(0, 10),
};

function truncateNote(note: Note, end: number): void {
  note.end = end;
  if (note.release !== undefined) note.release = Math.min(note.release, end);
}

/** Returns copies of the `candidates` whose confidence is high enough for `sensitivity`. */
function selectCandidates(candidates: Analysis['candidates'], sensitivity: number): Note[] {
  const bias = 2 * sensitivity - 1;
  const minConfidence = bias < 0 ? MIN_CUTOFF - bias * (MAX_CUTOFF - MIN_CUTOFF) : 0;
  const lowConfidenceCutoff = bias > 0 ? MAX_LOW_CONFIDENCE_CUTOFF * (1 - bias) : Infinity;

  const notes: Note[] = [];
  const previousBySourceAndPitch = new Map<number, Note>();
  for (const { faint, ...note } of candidates) {
    const key = 128 * note.source + note.pitch;
    const previous = previousBySourceAndPitch.get(key);
    if (note.confidence >= (faint ? lowConfidenceCutoff : minConfidence)) {
      if (previous && previous.end > note.start && bias > 0) {
        note.end = Math.max(note.end, previous.end);
        truncateNote(previous, note.start);
      }
      previousBySourceAndPitch.set(key, note);
      notes.push(note);
    } else if (
      !faint &&
      previous &&
      Math.abs(previous.end - note.start) < CONTIGUITY_TOLERANCE_SECONDS
    ) {
      previous.end = note.end;
    }
  }
  return notes;
}

/**
 * Returns a new result with the notes selected again from the candidates of one that was made with
 * `keepAnalysis`. It does not analyse the audio.
 */
export function pickNotes<Result extends Transcription>(
  result: Result,
  options: PickOptions = {},
): Result {
  checkOptions(options, PICK_SCHEMA);
  const analysis = (result as Partial<Transcription> | undefined)?.analysis;
  if (!analysis)
    throw new EigennoteError(
      'BAD_NOTES',
      'The result has no analysis. Transcribe with { keepAnalysis: true }.',
    );
  checkVersion('transcription', result.version);
  checkVersion('analysis', analysis.version);
  checkScore({ notes: analysis.candidates, sources: result.sources });
  const { sensitivity = DEFAULT_SENSITIVITY, shortestNote = 0 } = options;
  const { lowestPitch = 0, highestPitch = 127 } = options;
  // A drum note's number is not a pitch, and its duration is only a convention.
  const isInRange = ({ start, end, pitch, source }: Note): boolean =>
    result.sources[source]?.role === 'drums' ||
    (end - start >= shortestNote && pitch >= lowestPitch && pitch <= highestPitch);
  return { ...result, notes: selectCandidates(analysis.candidates, sensitivity).filter(isInRange) };
}
