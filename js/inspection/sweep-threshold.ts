import type { Activations } from '../model/activations.js';
import { toPublicNotes } from '../model/detected-notes.js';
import type { Joint, Note } from '../model/types.js';
import { shiftSpans } from '../notes/range.js';
import { TRANSCRIBE_SCHEMA } from '../notes/transcribe-options.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { EigennoteError } from '../support/errors.js';
import { checkOptions } from '../support/options.js';

/**
 * Returns the notes at each of `thresholds`, with no solving: those of the method `threshold` for
 * `Activations`, and those of PET for a `Joint`.
 */
export async function sweepThreshold(
  data: Activations | Joint,
  thresholds: number[],
  options: CallOptions = {},
): Promise<Note[][]> {
  const [expected, isThreshold] = TRANSCRIBE_SCHEMA.threshold;
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isThreshold);
  checkOptions(options, CALL_OPTIONS_SCHEMA);
  // `checkOptions` would accept undefined.
  checkOptions(
    { thresholds: (thresholds as unknown) ?? null },
    { thresholds: [`a list, each ${expected}`, isList] },
  );
  const { start = 0, duration = NaN, divergences } = { ...data } as Partial<Activations>;
  if (!divergences || !(duration >= 0)) {
    throw new EigennoteError(
      'BAD_NOTES',
      'Expected the "activations" or "joint" of a result. Transcribe with keepActivations or joint.',
    );
  }
  const noteLists = await Operation.execute(options, (operation) =>
    operation.runJob('applyThresholds', { data, thresholds }),
  );
  return noteLists.map((notes) => shiftSpans(toPublicNotes(notes, { duration }), start));
}
