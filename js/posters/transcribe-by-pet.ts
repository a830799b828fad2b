import { completeSource } from '../model/sources.js';
import type { Transcription } from '../model/types.js';
import type { TranscribeOptions } from '../notes/transcribe-options.js';
import { buildTranscription } from '../notes/transcription.js';
import { createSources, readEnsembleSpec } from '../sources/ensemble-spec.js';
import {
  renderSpecifiedStems,
  PROGRESS_WEIGHTS,
  type StemSinkFactory,
} from '../sources/render-stems.js';
import type { AddedAudio, Operation } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import type { PetMethod } from './pet-job.js';

/** γ, as a fraction of a source's maximum P(p,t|s). */
const DEFAULT_THRESHOLD = 0.15;

/** Transcribes with a PET method, which estimates the notes and their sources jointly. */
export async function transcribeByPet(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions & { method: PetMethod },
  createSink?: StemSinkFactory,
): Promise<Transcription> {
  const { method, threshold = DEFAULT_THRESHOLD, alpha, beta, iterations, seed, joint } = options;
  const ensemble = await readEnsembleSpec(operation, options);
  const coreSources = ensemble.instrumentIndices.map((instrumentIndex) => ({ instrumentIndex }));
  const sources = createSources(options, ensemble, coreSources);
  const roleSource = sources.find((_, index) => ensemble.roles[index]);
  if (roleSource) {
    const message = `The method "${method}" needs instruments, and "${roleSource.name}" is a role.`;
    throw new EigennoteError('BAD_OPTION', message);
  }
  const progressWeight = createSink ? PROGRESS_WEIGHTS.notes : 1;
  const detected = await operation.runJob(
    'runPet',
    { ...ensemble, method, threshold, alpha, beta, iterations, seed, retainsJoint: joint },
    { progressWeight },
  );
  const result = await buildTranscription(operation, detected, options, sources);
  if (detected.joint) result.joint = detected.joint;
  if (result.notes.length > 0) operation.invokeCallback(options.onNotes, [...result.notes]);
  if (createSink) {
    const { notes, duration } = detected;
    const parts = { notes, sources: sources.map((source) => completeSource(source, [])) };
    const settings = {
      ...audio,
      duration,
      tuningCents: result.tuningCents,
      workers: options.workers,
    };
    await renderSpecifiedStems(operation, [], parts, settings, await createSink(result));
  }
  return result;
}
