import type { AddedAudio, JobOptions, Operation } from '../runtime/operation.js';
import { detectNotesInParallel } from './detect-notes-in-parallel.js';
import type { NoteDetection } from './detect-notes-job.js';
import { DEFAULT_SENSITIVITY } from './pick-notes.js';
import { loadStreamSettings } from './stream-settings.js';
import type { TranscribeOptions } from './transcribe-options.js';

/** For the `threshold` method: a pitch's activation, relative to the local level. */
const DEFAULT_ACTIVATION_THRESHOLD = 0.25;

/** The `threshold` method needs a closer fit than the decoder does. */
const THRESHOLD_METHOD_ITERATIONS = 7;

/** With `adapt`: each pass's fraction of the progress. Refitting the dictionary takes the rest. */
const ADAPT_PASS_PROGRESS_FRACTION = 0.4;

/** With `keepActivations`: the fraction of the progress for the pass that records them. */
const ACTIVATIONS_PROGRESS_FRACTION = 0.35;

/**
 * Detects a recording's notes. With `options.adapt`, it first refits the dictionary to the notes of
 * a preliminary pass. The core applies `sensitivity`; `options.sensitivity` only decides whether
 * low-confidence candidates are needed for a later `pickNotes()`.
 */
export async function detectNotes(
  operation: Operation,
  audio: AddedAudio,
  options: TranscribeOptions & { retainsEvidence?: boolean },
  jobOptions: JobOptions,
  sensitivity = DEFAULT_SENSITIVITY,
): Promise<NoteDetection> {
  const { adapt, keepActivations, workers } = options;
  const { method, threshold = DEFAULT_ACTIVATION_THRESHOLD } = options;
  const solverSettings = await loadStreamSettings(options);
  const iterations = solverSettings.iterations ?? THRESHOLD_METHOD_ITERATIONS;
  const settings = {
    ...solverSettings,
    ...(method === 'threshold' && { threshold, iterations }),
    detectsLowConfidenceNotes:
      !!options.keepAnalysis || (options.sensitivity ?? 0) > DEFAULT_SENSITIVITY,
  };
  const totalWeight = jobOptions.progressWeight ?? 0;
  const activationsWeight = keepActivations ? ACTIVATIONS_PROGRESS_FRACTION * totalWeight : 0;
  const progressWeight =
    (totalWeight - activationsWeight) * (adapt ? ADAPT_PASS_PROGRESS_FRACTION : 1);
  const passOptions = { progressWeight, workers };
  if (adapt) {
    const { notes } = await detectNotesInParallel(operation, audio, settings, passOptions);
    settings.dictionary = await operation.runJob(
      'refitDictionary',
      { notes: [notes], dictionary: settings.dictionary },
      { progressWeight: progressWeight / 2 },
    );
  }
  const detection = await detectNotesInParallel(
    operation,
    audio,
    { ...settings, sensitivity, retainsEvidence: options.retainsEvidence },
    { ...jobOptions, ...passOptions },
  );
  if (!keepActivations) return detection;
  // A second pass, in extras.wasm, keeps the code for this out of the default download.
  const activations = await operation.runJob(
    'decomposeAudio',
    { ...settings, inputIndex: audio.inputIndex, retainsFactors: false },
    { progressWeight: activationsWeight },
  );
  return { ...detection, activations };
}
