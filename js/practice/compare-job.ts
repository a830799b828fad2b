import type { Comparison, ComparisonRequest } from '#extras';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';

export async function compareNotes(
  context: JobContext,
  request: ComparisonRequest,
): Promise<Comparison> {
  return (await loadExtras(context)).compareNotes(request);
}
