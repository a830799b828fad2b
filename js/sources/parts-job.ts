import type { Parts, RecordingFeatures, SpecifiedSource } from '#extras';
import type { DetectedNote } from '../model/detected-notes.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { loadEigeninstruments, type EnsembleSpec } from './instruments-job.js';
import { loadSongNetworks } from './load-song-networks.js';

/** Detects the sources, and assigns each note of `features` to one. */
export async function assignSources(
  context: JobContext,
  { features, spec }: { features: RecordingFeatures; spec: EnsembleSpec & { usesPet: boolean } },
): Promise<Parts> {
  const [networks, eigeninstruments] = await Promise.all([
    loadSongNetworks(context),
    loadEigeninstruments(context, spec.eigeninstruments),
  ]);
  const parts = networks.findParts(features, {
    eigeninstruments,
    usesPet: spec.usesPet,
    hasKnownPrograms: spec.eigeninstruments === undefined,
    sources: spec.instrumentIndices.map((instrumentIndex, index) => ({
      instrumentIndex,
      role: spec.roles[index],
    })),
  });
  context.reportProgress(1);
  return parts;
}

/** Adds sources for the notes of `features` that have none, and for drums that `sources` lacks. */
export async function completeSources(
  context: JobContext,
  request: { features: RecordingFeatures; sources: SpecifiedSource[]; hits: DetectedNote[] },
): Promise<Parts> {
  const { features, sources, hits } = request;
  const networks = await loadSongNetworks(context);
  const parts = networks.completeParts(features, sources, hits);
  context.reportProgress(1);
  return parts;
}

/** Returns `specified`, plus the `detected` notes that do not duplicate them, with a source of −1. */
export async function mergeNotes(
  context: JobContext,
  { specified, detected }: { specified: DetectedNote[]; detected: DetectedNote[] },
): Promise<DetectedNote[]> {
  return (await loadExtras(context)).mergeNotes(specified, detected);
}
