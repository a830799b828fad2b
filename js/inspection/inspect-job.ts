// The worker jobs that return the posters' matrices. The core builds each result.
import type { DecomposerRequest } from '#extras';
import type { Activations } from '../model/activations.js';
import type { DetectedNote } from '../model/detected-notes.js';
import type { Joint } from '../model/types.js';
import type { StreamSettings } from '../notes/note-stream.js';
import { streamRecording, type JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { loadEigeninstruments } from '../sources/instruments-job.js';
import type { DictionaryContents, EigeninstrumentContents } from './types.js';

/** Runs the solver on a recording. With `retainsFactors`, the result is a `Decomposition`. */
export async function decomposeAudio(
  context: JobContext,
  request: StreamSettings & { inputIndex: number; retainsFactors: boolean },
): Promise<Activations> {
  const format = await context.openRecording(request.inputIndex);
  const { Decomposer } = await loadExtras(context);
  const { durationSeconds } = format;
  const decomposer = context.deleteAfterJob(
    new Decomposer({ ...request, format, durationSeconds } as DecomposerRequest),
  );
  await streamRecording(context, format, [0, 1], (channels) => {
    decomposer.push(channels);
  });
  const result = decomposer.flush() as Activations;
  context.transferBuffers(
    Object.values(result).flatMap((value: { buffer?: ArrayBuffer }) => value.buffer ?? []),
  );
  return result;
}

export async function inspectDictionary(
  context: JobContext,
  file?: Uint8Array,
): Promise<DictionaryContents> {
  return (await loadExtras(context)).inspectDictionary(file) as DictionaryContents;
}

export async function inspectEigeninstruments(
  context: JobContext,
  file?: Uint8Array,
): Promise<EigeninstrumentContents> {
  const bytes = await loadEigeninstruments(context, file);
  return (await loadExtras(context)).inspectEigeninstruments(bytes) as EigeninstrumentContents;
}

export async function applyThresholds(
  context: JobContext,
  { data, thresholds }: { data: Activations | Joint; thresholds: number[] },
): Promise<DetectedNote[][]> {
  return (await loadExtras(context)).sweepThreshold(data, thresholds);
}
