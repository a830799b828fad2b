import type { Parts } from '#extras';
import { toPublicNotes, type DetectedNote } from '../model/detected-notes.js';
import type { GivenSource, Note, Transcription } from '../model/types.js';
import { detectNotes } from '../notes/detect-notes.js';
import { isOtherName, type TranscribeOptions } from '../notes/transcribe-options.js';
import { buildTranscription } from '../notes/transcription.js';
import { estimateTuningCents } from '../notes/tuning.js';
import { addRestStart } from '../formats/midi/bar-origin.js';
import type { AddedAudio, Operation } from '../runtime/operation.js';
import { arrangeParts, readEnsembleSpec } from './ensemble-spec.js';
import type { PassSettings } from './extract-features.js';
import { findParts } from './find-parts.js';
import { PROGRESS_WEIGHTS, renderStems, type StemSinkFactory } from './render-stems.js';

function createEmptyPartWarnings(sources: GivenSource[], notes: DetectedNote[]): string[] {
  const nonEmptyIndices = new Set(notes.map(({ source }) => source));
  return sources
    .filter(({ name }, index) => !nonEmptyIndices.has(index) && !isOtherName(name))
    .map(({ name }) => `"${name}" was not heard in the recording, so its part is empty.`);
}

/** Removes the sources from index `count` on, and their notes. */
function retainFirstSources(result: Transcription, count: number): Transcription {
  if (result.sources.length === count) return result;
  const { notes, sources, analysis } = result;
  const isRetained = ({ source }: Note): boolean => source < count;
  return {
    ...result,
    notes: notes.filter(isRetained),
    sources: sources.slice(0, count),
    ...(analysis && {
      analysis: { ...analysis, candidates: analysis.candidates.filter(isRetained) },
    }),
  };
}

/** Runs the two passes that detect the notes and assign them, with `progressScale` on their weights. */
async function analyseParts(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions,
  progressScale: number,
): Promise<{
  result: Transcription;
  parts: Parts;
  settings: Omit<PassSettings, 'progressWeight'>;
}> {
  const spec = await readEnsembleSpec(operation, options);
  // With `auto`, `onNotes` gets the notes as they are detected, before their sources are known.
  const isAuto = spec.instrumentIndices.length === 0;
  const detected = await detectNotes(operation, audio, options, {
    progressWeight: progressScale * PROGRESS_WEIGHTS.notes,
    onNotes: (notes) => {
      if (isAuto) operation.invokeCallback(options.onNotes, toPublicNotes(notes));
    },
  });
  const { duration } = detected;
  const tuningCents = await estimateTuningCents(operation, detected.notes);
  const settings = { ...audio, duration, tuningCents, workers: options.workers };
  const parts = await findParts(
    operation,
    detected.notes,
    { ...spec, usesPet: options.method !== 'no-pet' },
    { ...settings, progressWeight: progressScale * PROGRESS_WEIGHTS.parts },
  );
  const { requestedCount, ...ensemble } = arrangeParts(options, spec, parts);
  const sources = ensemble.sources.slice(0, requestedCount);
  const notes = ensemble.notes.filter(({ source }) => source < sources.length);
  const warnings = [
    ...detected.warnings,
    ...(options.instruments ? createEmptyPartWarnings(sources, notes) : []),
  ];
  // If every requested source is absent, the timeline and the chords come from the other sources.
  const analysed = notes.length > 0 ? { notes, sources } : ensemble;
  const result = retainFirstSources(
    await buildTranscription(
      operation,
      { ...detected, notes: analysed.notes, warnings },
      options,
      analysed.sources,
    ),
    sources.length,
  );
  if (!isAuto && result.notes.length > 0)
    operation.invokeCallback(options.onNotes, [...result.notes]);
  return {
    result: addRestStart(
      result,
      ensemble.notes.filter(({ source }) => source >= sources.length),
    ),
    parts,
    settings,
  };
}

/** Detects the notes and assigns them to sources. With `createSink`, it also renders the stems. */
export async function transcribeParts(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions,
  createSink?: StemSinkFactory,
): Promise<Transcription> {
  const progressScale = createSink ? 1 : 1 / (1 - PROGRESS_WEIGHTS.stems);
  const { result, parts, settings } = await analyseParts(operation, audio, options, progressScale);
  if (createSink) {
    const stemSettings = { ...settings, progressWeight: PROGRESS_WEIGHTS.stems };
    await renderStems(operation, parts, stemSettings, await createSink(result));
  }
  return result;
}
