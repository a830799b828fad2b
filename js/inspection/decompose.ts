import type { Audio } from '../model/types.js';
import { addAudioRange, RANGE_SCHEMA, type RangeOptions } from '../notes/range.js';
import { loadStreamSettings } from '../notes/stream-settings.js';
import { SOLVER_SCHEMA, type SolverOptions } from '../notes/transcribe-options.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { checkOptions } from '../support/options.js';
import type { Decomposition } from './types.js';

export type DecomposeOptions = CallOptions & RangeOptions & Omit<SolverOptions, 'live'>;

/** Runs only the solver, as `transcribe()` does, and returns all factors of X ≈ DW. */
export async function decompose(
  audio: Audio,
  options: DecomposeOptions = {},
): Promise<Decomposition> {
  const { dictionary, iterations, tolerance, start, seed } = SOLVER_SCHEMA;
  checkOptions(options, {
    ...CALL_OPTIONS_SCHEMA,
    ...RANGE_SCHEMA,
    dictionary,
    iterations,
    tolerance,
    start,
    seed,
  });
  return Operation.execute(options, async (operation) => {
    const { inputIndex, range } = await addAudioRange(operation, audio, options.range);
    const request = { ...(await loadStreamSettings(options)), inputIndex, retainsFactors: true };
    const result = await operation.runJob('decomposeAudio', request, { progressWeight: 1 });
    return { ...result, ...(range && { start: range.start }) } as Decomposition;
  });
}
