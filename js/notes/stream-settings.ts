import { locateAssets } from '../platform/assets.js';
import { fetchAsset } from '../platform/fetch-asset.js';
import { readModelFile } from '../runtime/read-model-file.js';
import type { StreamSettings } from './note-stream.js';
import type { SolverOptions } from './transcribe-options.js';

/** The default iteration limit when `tolerance` decides convergence. */
const TOLERANCE_ITERATIONS = 200;

/** Plain updates from a random start converge more slowly than the default ones. */
const RANDOM_START_ITERATIONS = 40;

/** Converts public options to the core's settings, and loads the model files that they need. */
export async function loadStreamSettings(options: SolverOptions): Promise<StreamSettings> {
  const { iterations, tolerance, seed, live } = options;
  const randomStart = options.start === 'random';
  const startIterations = randomStart ? RANDOM_START_ITERATIONS : undefined;
  return {
    dictionary: await readModelFile(options.dictionary),
    liveDecoder: live ? await fetchAsset(locateAssets().liveDecoder) : undefined,
    iterations: iterations ?? (tolerance ? TOLERANCE_ITERATIONS : startIterations),
    tolerance,
    randomStart,
    seed,
  };
}
