import { NOTES_VALIDATOR, readNotes, type GivenNotes } from '../formats/given-notes.js';
import { completeScore } from '../model/complete.js';
import { toDetectedNote, toPublicNote, type DetectedNote } from '../model/detected-notes.js';
import { compareByStartThenPitch, roundSeconds } from '../model/notes.js';
import { Timeline, type TimelineBar } from '../model/timeline.js';
import type { Audio, Note, Score } from '../model/types.js';
import { detectNotes } from '../notes/detect-notes.js';
import type { Evidence } from '../notes/note-stream.js';
import { addAudioRange, shiftSpans } from '../notes/range.js';
import { TRANSCRIBE_SCHEMA, type TranscribeOptions } from '../notes/transcribe-options.js';
import { Operation } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions, type Schema } from '../support/options.js';
import { createNoNotesError, requirePitchedNotes } from './pitched-notes.js';
import type { Comparison, NoteMatch } from './types.js';

const OPTION_NAMES = ['onProgress', 'signal', 'live', 'range', 'dictionary', 'workers'] as const;

/** With `live`, each position of `alignment` is also estimated from the earlier notes alone. */
export type CompareOptions = Pick<TranscribeOptions, (typeof OPTION_NAMES)[number]>;

/** The core's `PerformedNotes`, and the public form of its notes. */
interface PerformedNotes extends Evidence {
  notes: DetectedNote[];
  lowConfidenceNotes: DetectedNote[];
  /** For `notes`, followed by `lowConfidenceNotes`. */
  publicNotes: Note[];
  /** The time in the file of the core's time zero. */
  originSeconds: number;
}

function roundTempo(beatsPerMinute: number): number {
  return Math.round(10 * beatsPerMinute) / 10;
}

function readGivenPerformance(input: Score): PerformedNotes {
  const score = completeScore(input);
  const publicNotes = requirePitchedNotes(score, 'performance');
  const noEvidence = new Uint8Array();
  return {
    notes: publicNotes.map((note) => toDetectedNote(note, score.sources)),
    lowConfidenceNotes: [],
    activations: noEvidence,
    probabilities: noEvidence,
    publicNotes,
    originSeconds: 0,
  };
}

async function detectPerformance(
  operation: Operation,
  input: Audio,
  options: CompareOptions,
): Promise<PerformedNotes> {
  const audio = await addAudioRange(operation, input, options.range);
  const {
    notes,
    lowConfidenceNotes = [],
    evidence,
    duration,
  } = await detectNotes(
    operation,
    audio,
    { ...options, keepAnalysis: true, retainsEvidence: true },
    { progressWeight: 1 },
  );
  if (notes.length === 0) throw createNoNotesError('performance');
  notes.sort((a, b) => (a.reportedAt ?? 0) - (b.reportedAt ?? 0) || compareByStartThenPitch(a, b));
  const originSeconds = audio.range?.start ?? 0;
  const publicNotes = shiftSpans(
    [...notes, ...lowConfidenceNotes].map((note) => toPublicNote(note, { duration })),
    originSeconds,
  );
  return { notes, lowConfidenceNotes, ...(evidence as Evidence), publicNotes, originSeconds };
}

/** Compares a recording, or `{ notes, sources }`, with the piece in `reference`, note by note. */
export async function compare(
  performance: Audio | Score,
  reference: GivenNotes,
  options: CompareOptions = {},
): Promise<Comparison> {
  const schema = Object.fromEntries(OPTION_NAMES.map((name) => [name, TRANSCRIBE_SCHEMA[name]]));
  checkOptions(options, schema as Schema<CompareOptions>);
  checkOptions({ reference: (reference as unknown) ?? null }, { reference: NOTES_VALIDATOR });
  const isScore = 'notes' in (Object(performance) as object);
  if (isScore && (options.range ?? options.dictionary))
    throw new EigennoteError('BAD_OPTION', '"range" and "dictionary" apply only to audio.');
  return Operation.execute(options, async (operation) => {
    const score = await readNotes(reference);
    const expected = requirePitchedNotes(score, 'reference');
    const timeline = new Timeline(score);
    const { publicNotes, originSeconds, ...performed } = isScore
      ? readGivenPerformance(performance as Score)
      : await detectPerformance(operation, performance as Audio, options);
    const result = await operation.runJob('compareNotes', {
      ...performed,
      reference: expected.map((note) => toDetectedNote(note, score.sources)),
      barLines: timeline.barLines.map((position) => timeline.toSeconds(position)),
    });
    if (!result.isMatch) {
      throw new EigennoteError(
        'BAD_NOTES',
        `The ${performed.notes.length} notes of the performance do not fit the reference. ` +
          'It may be of another piece, or in another key.',
      );
    }

    const matches = new Map<Note | undefined, NoteMatch>();
    for (const [index, match] of result.matches.entries()) {
      const { status, noteIndex, timingErrorSeconds, cents } = match;
      const note = publicNotes[noteIndex];
      // A low-confidence note's pitch is not measured.
      const hasCents = status === 'correct' && noteIndex < performed.notes.length;
      matches.set(expected[index], {
        status,
        // Adding 0 converts -0 to 0.
        ...(note && { note, timingErrorSeconds: roundSeconds(timingErrorSeconds) + 0 }),
        ...(hasCents && { cents: Math.round(cents) + 0 }),
      });
    }
    const toFileTime = (seconds: number): number => roundSeconds(seconds + originSeconds);
    const alignment = options.live
      ? performed.notes.map(({ start, reportedAt = start }, index) => ({
          time: reportedAt,
          referenceTime: result.causalReferenceTimes[index] ?? 0,
        }))
      : result.alignment;
    return {
      version: 1,
      matches: score.notes.map((note) => matches.get(note) ?? { status: 'skipped' }),
      extraNotes: result.extraNoteIndices
        .flatMap((index) => publicNotes[index] ?? [])
        .sort(compareByStartThenPitch),
      alignment: alignment.map((point) => ({ ...point, time: toFileTime(point.time) })),
      bars: result.bars.map(({ index, start, end, tempoRatio }) => {
        const bar = timeline.bars[index] as TimelineBar;
        const referenceTempo = (60 * bar.beatCount) / (bar.end - bar.start);
        return {
          number: bar.number,
          start: toFileTime(start),
          end: toFileTime(end),
          tempo: roundTempo(tempoRatio * referenceTempo),
          referenceTempo: roundTempo(referenceTempo),
        };
      }),
      transposition: result.transposition,
    };
  });
}
