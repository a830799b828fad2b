import type { JobContext } from '../runtime/job-context.js';

/** Returns a recording's offset from A = 440 Hz, given the `tuningCents` of each of its notes. */
export function estimateTuning({ core }: JobContext, noteTuningsCents: Float32Array): number {
  return core.estimateTuningCents(noteTuningsCents);
}
