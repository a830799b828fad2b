import type { AlignmentRequest, ScoreAlignment } from '#extras';
import { compareByStartThenPitch } from '../model/notes.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';

/** Compares the user's `reference` events with those `detected` in the recording. */
export async function alignNotes(
  context: JobContext,
  request: AlignmentRequest,
): Promise<ScoreAlignment> {
  const { reference, detected, sameRoleNotes } = request;
  for (const notes of [
    reference.notes,
    reference.hits,
    detected.notes,
    detected.hits,
    sameRoleNotes,
  ])
    notes.sort(compareByStartThenPitch);
  return (await loadExtras(context)).alignScore(request);
}
