import { toPublicNotes, type DetectedNote } from './model/detected-notes.js';
import type { Audio, Transcription } from './model/types.js';
import { detectNotes } from './notes/detect-notes.js';
import { DEFAULT_SENSITIVITY } from './notes/pick-notes.js';
import { addAudioRange, toFileTimes, toRangeOptions } from './notes/range.js';
import {
  checkTranscribeOptions,
  PET_METHODS,
  TRANSCRIBE_SCHEMA,
  type TranscribeOptions,
} from './notes/transcribe-options.js';
import { buildTranscription } from './notes/transcription.js';
import type { StemSinkFactory } from './sources/render-stems.js';
import { transcribeParts } from './sources/transcribe-parts.js';
import { transcribeByPet } from './posters/transcribe-by-pet.js';
import { Operation, type AddedAudio, type JobOptions } from './runtime/operation.js';

/** Transcribes `audio` as one source. The core applies the sensitivity, as it does for a stream. */
async function transcribeSingleSource(
  operation: Operation,
  audio: AddedAudio,
  { sensitivity = DEFAULT_SENSITIVITY, ...options }: TranscribeOptions,
): Promise<Transcription> {
  const runPass = async (passSensitivity: number, job: JobOptions): Promise<Transcription> => {
    const detection = await detectNotes(operation, audio, options, job, passSensitivity);
    return buildTranscription(operation, detection, options);
  };
  const onNotes = (notes: DetectedNote[]): void => {
    operation.invokeCallback(options.onNotes, toPublicNotes(notes));
  };
  if (!options.keepAnalysis || sensitivity === DEFAULT_SENSITIVITY)
    return runPass(sensitivity, { progressWeight: 1, onNotes });
  // An analysis always holds the candidates of the default sensitivity.
  const result = await runPass(sensitivity, { progressWeight: 0.5, onNotes });
  const { analysis } = await runPass(DEFAULT_SENSITIVITY, { progressWeight: 0.5 });
  return { ...result, analysis };
}

/** Runs the pipeline that `options` select, for both `transcribe()` and `separate()`. */
export async function runTranscription(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions,
  createStemSink?: StemSinkFactory,
): Promise<Transcription> {
  const method = PET_METHODS.find((name) => name === options.method);
  if (method) return transcribeByPet(operation, audio, { ...options, method }, createStemSink);
  if (options.instruments ?? options.sources)
    return transcribeParts(operation, audio, options, createStemSink);
  return transcribeSingleSource(operation, audio, options);
}

/** Detects the notes in a recording, and optionally the source of each. The work runs in workers. */
export async function transcribe(
  audio: Audio,
  options: TranscribeOptions = {},
): Promise<Transcription> {
  checkTranscribeOptions(options, TRANSCRIBE_SCHEMA);
  return Operation.execute(options, async (operation) => {
    const { range, ...input } = await addAudioRange(operation, audio, options.range);
    return toFileTimes(
      await runTranscription(operation, input, toRangeOptions(options, range)),
      range,
    );
  });
}
