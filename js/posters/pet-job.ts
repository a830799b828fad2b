import type { PetRequest } from '#extras';
import type { Joint } from '../model/types.js';
import type { PET_METHODS } from '../notes/transcribe-options.js';
import { streamRecording, type JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import type { NoteDetection } from '../notes/detect-notes-job.js';
import { loadEigeninstruments, type EnsembleSpec } from '../sources/instruments-job.js';

export type PetMethod = (typeof PET_METHODS)[number];

export interface PetJobRequest extends EnsembleSpec {
  method: PetMethod;
  /** γ: a pitch is active above this fraction of its source's maximum P(p,t|s). */
  threshold: number;
  /** The sparsity of P(s|p,t). */
  alpha?: number;
  /** The sparsity of P(p|t). */
  beta?: number;
  /** The number of EM iterations. */
  iterations?: number;
  seed?: number;
  /** Whether to return the `Joint`. */
  retainsJoint?: boolean;
}

/** Runs probabilistic eigeninstrument transcription (PET) on input 0, as the poster describes it. */
export async function runPet(
  context: JobContext,
  request: PetJobRequest,
): Promise<NoteDetection & { joint?: Joint }> {
  const recording = await context.openRecording(0);
  const { sampleRate, channelCount } = recording;
  const { PetTranscriber } = await loadExtras(context);
  const eigeninstruments = await loadEigeninstruments(context, request.eigeninstruments);
  const pet = context.deleteAfterJob(
    new PetTranscriber({ ...request, eigeninstruments, sampleRate, channelCount } as PetRequest),
  );
  const duration = await streamRecording(context, recording, [0, 1], (channels) => {
    pet.push(channels);
  });
  const notes = pet.flush();
  const joint = request.retainsJoint ? (pet.computeJoint() as Joint) : undefined;
  return { notes, duration, warnings: [...recording.warnings], joint };
}
