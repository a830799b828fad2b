import type { FamilyEstimate } from '#core';
import type { JobContext } from '../runtime/job-context.js';

/** The worker job that estimates each source's family, from the concatenated `families` of its notes. */
export function estimateFamilies(
  { core }: JobContext,
  probabilitiesBySource: Float32Array[],
): FamilyEstimate[] {
  return probabilitiesBySource.map((probabilities) => core.estimateFamily(probabilities));
}
