import type { Parts, RecordingFeatures } from '#extras';
import type { DetectedNote } from '../model/detected-notes.js';
import { compareByStartThenPitch } from '../model/notes.js';
import type { Source } from '../model/types.js';
import { LONG_AUDIO_SECONDS } from '../notes/segments.js';
import type { JobOptions, Operation } from '../runtime/operation.js';
import { extractSourceFeatures, type PassSettings } from './extract-features.js';
import type { EnsembleSpec } from './instruments-job.js';

/** The fraction of the time that the assignment takes. Feature extraction takes the remainder. */
const ASSIGNMENT_FRACTION = 0.1;

/** Pitched notes and drum hits whose sources are known. */
export interface SpecifiedParts {
  notes: DetectedNote[];
  sources: Source[];
}

function getFeatureSettings(settings: PassSettings): PassSettings {
  return { ...settings, progressWeight: settings.progressWeight * (1 - ASSIGNMENT_FRACTION) };
}

function getAssignmentOptions(
  { segments }: RecordingFeatures,
  { progressWeight, duration }: PassSettings,
): JobOptions {
  return {
    transfer: segments.map(({ buffer }) => buffer),
    progressWeight: progressWeight * ASSIGNMENT_FRACTION,
    isMemoryIntensive: duration > LONG_AUDIO_SECONDS,
  };
}

/** Detects the recording's sources, and assigns each of `notes` to one. */
export async function findParts(
  operation: Operation,
  notes: DetectedNote[],
  spec: EnsembleSpec & { usesPet: boolean },
  settings: PassSettings,
): Promise<Parts> {
  const features = await extractSourceFeatures(operation, notes, getFeatureSettings(settings));
  return operation.runJob(
    'assignSources',
    { features, spec },
    getAssignmentOptions(features, settings),
  );
}

/** Completes `specified` with the other sources that the `detected` notes reveal. */
export async function completeParts(
  operation: Operation,
  detected: DetectedNote[],
  specified: SpecifiedParts,
  settings: PassSettings,
): Promise<Parts> {
  const isHit = ({ source }: DetectedNote): boolean => specified.sources[source]?.role === 'drums';
  const hits = specified.notes.filter(isHit).sort(compareByStartThenPitch);
  const notes = await operation.runJob('mergeNotes', {
    specified: specified.notes.filter((note) => !isHit(note)),
    detected,
  });
  const features = await extractSourceFeatures(operation, notes, getFeatureSettings(settings));
  const sources = specified.sources.map(({ role, program, family }) => ({
    role,
    program,
    isSung: family === 'sung',
  }));
  const options = getAssignmentOptions(features, settings);
  return operation.runJob('completeSources', { features, sources, hits }, options);
}
