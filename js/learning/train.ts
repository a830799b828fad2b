import type { ReductionSettings } from '#extras';
import type { ModelFile } from '../model/types.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { EigennoteError } from '../support/errors.js';
import {
  BOOLEAN_VALIDATOR,
  checkOptions,
  FILE_VALIDATOR,
  integerInRange,
  oneOf,
  SEED_VALIDATOR,
  type Schema,
} from '../support/options.js';
import type { Learnt, LearntDictionary } from './learn-job.js';
import { addNoteFiles, type NoteFiles } from './note-files.js';

/** In the order in which the core and the dictionary file number them. */
export const DICTIONARY_METHODS = ['full', 'svd', 'cur', 'columns', 'skeleton'] as const;

/** By spectrum. `linear` has the poster's sizes, and `bands` sizes that fit the 16-bit kernel. */
const DEFAULT_REDUCTIONS = {
  bands: { rank: 150, rows: 196, columns: 352, selection: 'clusters' },
  linear: { rank: 200, rows: 400, columns: 4000, selection: 'leverage' },
} as const;

interface ReductionOptions extends CallOptions {
  /** Which of the poster's low-rank models to build. The default is `skeleton`. */
  method?: (typeof DICTIONARY_METHODS)[number];
  /** The rank of the SVD, which also gives the leverage probabilities. */
  rank?: number;
  /** The number of rows to keep, for `cur` and `skeleton`. */
  rows?: number;
  /** The number of columns to keep, for `cur`, `columns` and `skeleton`. */
  columns?: number;
  /** How columns are chosen: sampled by leverage, as in the poster, or as cluster centres. */
  selection?: 'leverage' | 'clusters';
  /** The seed of the random number generator. The default is 1. */
  seed?: number;
  /** Adds the `leverage` scores of the rows and columns. It does not change the dictionary. */
  keepLeverage?: boolean;
}

export interface TrainOptions extends ReductionOptions {
  /** The rows: 196 bands spaced by pitch (the default), or the poster's 1025 FFT bins. */
  spectrum?: 'bands' | 'linear';
}

export interface ReduceOptions extends ReductionOptions {
  /** The poster's D: a dictionary of the method `full` or `columns`. The default is the built-in one. */
  dictionary?: ModelFile;
}

const REDUCTION_SCHEMA: Schema<ReductionOptions> = {
  ...CALL_OPTIONS_SCHEMA,
  method: oneOf(DICTIONARY_METHODS),
  rank: integerInRange(1, 1025),
  rows: integerInRange(8, 1025),
  columns: integerInRange(88, 50_000),
  selection: oneOf(['leverage', 'clusters']),
  seed: SEED_VALIDATOR,
  keepLeverage: BOOLEAN_VALIDATOR,
};

function resolveReductionSettings(
  options: ReductionOptions,
  spectrum: keyof typeof DEFAULT_REDUCTIONS,
): ReductionSettings {
  const defaults = DEFAULT_REDUCTIONS[spectrum];
  return {
    method: DICTIONARY_METHODS.indexOf(options.method ?? 'skeleton'),
    rank: options.rank ?? defaults.rank,
    rowCount: options.rows ?? defaults.rows,
    columnCount: options.columns ?? defaults.columns,
    usesLeverageSampling: (options.selection ?? defaults.selection) === 'leverage',
    seed: options.seed ?? 1,
    retainsLeverage: options.keepLeverage ?? false,
  };
}

/** Trains a dictionary on recordings of single notes. `frames` is its column count before reduction. */
export async function trainDictionary(
  notes: NoteFiles,
  options: TrainOptions = {},
): Promise<LearntDictionary & { frames: number }> {
  checkOptions(options, { ...REDUCTION_SCHEMA, spectrum: oneOf(['bands', 'linear']) });
  // More rows than there are bands imply the linear spectrum.
  const { spectrum = (options.rows ?? 0) > DEFAULT_REDUCTIONS.bands.rows ? 'linear' : 'bands' } =
    options;
  return Operation.execute(options, async (operation) => {
    const files = await addNoteFiles(operation, notes);
    const request = {
      reduction: resolveReductionSettings(options, spectrum),
      usesLinearScale: spectrum === 'linear',
      notes: files.notes,
    };
    const model = await operation.runJob('fitDictionary', request, { progressWeight: 1 });
    return { ...model, warnings: [...files.warnings, ...model.warnings] };
  });
}

/** Reduces an existing dictionary, with no audio. The default sizes and selection are the poster's. */
export async function reduceDictionary(options: ReduceOptions = {}): Promise<LearntDictionary> {
  checkOptions(options, { ...REDUCTION_SCHEMA, dictionary: FILE_VALIDATOR });
  return Operation.execute(options, async (operation) => {
    const request = {
      reduction: resolveReductionSettings(options, 'linear'),
      dictionary: await readModelFile(options.dictionary),
    };
    return { ...(await operation.runJob('reduceAtoms', request)), warnings: [] };
  });
}

export interface EigeninstrumentOptions extends CallOptions {
  /** The number of eigeninstruments, at most one per instrument. The default is 30. */
  rank?: number;
  /** The seed of the random number generator. The default is 1. */
  seed?: number;
}

/** Trains eigeninstruments. `instruments` maps each name to recordings of its single notes. */
export async function trainEigeninstruments(
  instruments: Record<string, NoteFiles>,
  options: EigeninstrumentOptions = {},
): Promise<Learnt> {
  checkOptions(options, {
    ...CALL_OPTIONS_SCHEMA,
    rank: integerInRange(1, 200),
    seed: SEED_VALIDATOR,
  });
  const { rank = 30, seed = 1 } = options;
  const entries = typeof instruments === 'object' ? Object.entries({ ...instruments }) : [];
  if (entries.length === 0)
    throw new EigennoteError(
      'BAD_AUDIO',
      '"instruments" must map at least one instrument name to its note files.',
    );
  return Operation.execute(options, async (operation) => {
    const inputs = [];
    for (const [name, notes] of entries)
      inputs.push({ name, ...(await addNoteFiles(operation, notes)) });
    const request = { instruments: inputs, rank, seed };
    const model = await operation.runJob('fitEigeninstruments', request, { progressWeight: 1 });
    return {
      ...model,
      warnings: [...inputs.flatMap(({ warnings }) => warnings), ...model.warnings],
    };
  });
}
