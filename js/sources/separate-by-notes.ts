import { readNotes, type GivenNotes } from '../formats/given-notes.js';
import { addRestStart } from '../formats/midi/bar-origin.js';
import { rebar } from '../model/bars.js';
import { Timeline } from '../model/timeline.js';
import type { CompleteScore, Music, Transcription } from '../model/types.js';
import { detectNotes } from '../notes/detect-notes.js';
import type { TranscribeOptions } from '../notes/transcribe-options.js';
import { buildTranscription } from '../notes/transcription.js';
import { estimateTuningCents } from '../notes/tuning.js';
import type { RhythmOptions } from '../rhythm/rhythm-options.js';
import type { AddedAudio, Operation } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import { alignScore, NOTES_ALIGNED_WARNING, toAlignmentEvents } from './align.js';
import { assignUniqueNames } from './ensemble-spec.js';
import { PROGRESS_WEIGHTS, renderSpecifiedStems, type StemSinkFactory } from './render-stems.js';
import { restoreUserFields } from './restore-fields.js';

const MAX_SOURCE_COUNT = 16;

/** For the progress of the extra pass that alignment sometimes needs. */
const ALIGNMENT_PROGRESS_WEIGHT = 0.1;

/** Merges the timeline, chords and pedal: `options` override `score`, which overrides `analysed`. */
function mergeMusic(score: CompleteScore, analysed: Transcription, options: RhythmOptions): Music {
  const { swing = analysed.swing, chords = analysed.chords, pedal = analysed.pedal } = score;
  const requestsNewBeats = options.tempo !== undefined || options.steady;
  const usesScoreBeats = (score.beats?.length ?? 0) > 1 && !requestsNewBeats;
  const hasKey = score.key !== undefined || !!score.keys?.length;
  const { key, keys } = hasKey ? score : analysed;
  const { notes, sources, duration } = analysed;
  const beatFields = usesScoreBeats ? score : analysed;
  const timeline = new Timeline({ ...beatFields, key, keys, notes, duration });
  const overrides = { metre: options.metre, key: options.key, downbeat: options.downbeat };
  const rebarred = rebar({ ...timeline.toFields(), notes, sources, duration }, overrides);
  return { ...rebarred, swing, chords, pedal };
}

/** Implements `separate({ notes })`: aligns `input` to the recording, and renders its sources' stems. */
export async function separateByNotes(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions,
  input: GivenNotes,
  createSink: StemSinkFactory,
): Promise<Transcription> {
  const inputScore = await readNotes(input);
  const sourceCount = inputScore.sources.length;
  if (sourceCount > MAX_SOURCE_COUNT) {
    throw new EigennoteError(
      'BAD_NOTES',
      `The notes have ${sourceCount} sources; 1 to ${MAX_SOURCE_COUNT} can be separated.`,
    );
  }
  // Transcribing the recording also gives its tuning and exact duration.
  const detected = await detectNotes(operation, audio, options, {
    progressWeight: PROGRESS_WEIGHTS.notes,
  });
  const { duration } = detected;
  const tuningCents = await estimateTuningCents(operation, detected.notes);
  const settings = { ...audio, duration, tuningCents, workers: options.workers };
  const score = await alignScore(operation, inputScore, detected, {
    ...settings,
    progressWeight: ALIGNMENT_PROGRESS_WEIGHT,
  });
  const sources = assignUniqueNames(score.sources);
  const events = toAlignmentEvents(score);
  const notes = [...events.notes, ...events.hits].filter(({ start }) => start < duration);

  const warnings = [...detected.warnings, ...(score === inputScore ? [] : [NOTES_ALIGNED_WARNING])];
  // If the score has no beats, its tempo and metre guide the beat tracker.
  const { tempo = score.tempo, metre = score.timeSignatures?.[0]?.value ?? score.metre } = options;
  // The warning that loud audio has no pitch is about the recording, not about the input notes.
  const isLoud = detected.isLoud && detected.notes.length === 0;
  const analysed = await buildTranscription(
    operation,
    { ...detected, lowConfidenceNotes: [], notes, warnings, isLoud },
    { ...options, tempo, metre },
    sources,
  );
  const result = restoreUserFields(
    addRestStart(
      { ...analysed, ...mergeMusic(score, analysed, options), tuningCents },
      detected.notes,
    ),
    score,
  );
  const sink = await createSink(result);
  await renderSpecifiedStems(operation, detected.notes, { notes, sources }, settings, sink);
  return result;
}
