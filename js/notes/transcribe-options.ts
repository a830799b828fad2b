import { EigennoteError } from '../support/errors.js';
import {
  BOOLEAN_VALIDATOR,
  FILE_VALIDATOR,
  FUNCTION_VALIDATOR,
  numberInRange,
  SEED_VALIDATOR,
  integerInRange,
  checkOptions,
  oneOf,
  type Schema,
} from '../support/options.js';
import { RHYTHM_SCHEMA, type RhythmOptions } from '../rhythm/rhythm-options.js';
import { FRETBOARD_SCHEMA, type FretboardOptions } from '../score/fretboard.js';
import { PICK_SCHEMA, type PickOptions } from './pick-notes.js';
import { RANGE_SCHEMA, type RangeOptions } from './range.js';
import type { ModelFile, Note } from '../model/types.js';
import { CALL_OPTIONS_SCHEMA, type CallOptions } from '../runtime/operation.js';

const MAX_SOURCE_COUNT = 8;

export const PET_METHODS = ['pet', 'pet-init', 'pet-fixed', 'subspace-nmf', 'nmf'] as const;
export const METHODS = ['decoder', 'threshold', 'no-pet', ...PET_METHODS] as const;

/** Whether an entry of `instruments` stands for all the players that the other entries leave. */
export function isOtherName(name: string): boolean {
  return name.trim().toLowerCase() === 'other';
}

export interface SolverOptions {
  /** A file from `trainDictionary()` or `calibrate()` that replaces the built-in dictionary. */
  dictionary?: ModelFile;
  /** Uses the low-latency path of `listen()`. Each note gets `reportedAt`. */
  live?: boolean;
  /** The solver's iteration count (default 4, or 7 for `threshold`), or that of PET's EM (50). */
  iterations?: number;
  /** Stops the solver once an iteration lowers the divergence by less than this fraction. */
  tolerance?: number;
  /** The solver's initial weights. `random` is the poster's method, with its plain updates. */
  start?: 'projection' | 'random';
  seed?: number;
}

export interface TranscribeOptions
  extends CallOptions, SolverOptions, PickOptions, RangeOptions, RhythmOptions, FretboardOptions {
  /** Called with preliminary notes as they are detected, each once, in no particular order. */
  onNotes?: (notes: Note[]) => unknown;
  /** The sources to extract, each an instrument name, `melody`, `bass`, `drums` or `other`. */
  instruments?: string[];
  /** The number of sources, if the instruments are unknown. `auto` estimates it, and adds drums. */
  sources?: number | 'auto';
  /** A file from `trainEigeninstruments()` that replaces the built-in eigeninstruments. */
  eigeninstruments?: ModelFile;
  /** Refits the dictionary to this recording, and transcribes again. */
  adapt?: boolean;
  /** Adds the `analysis` that `pickNotes()` needs. */
  keepAnalysis?: boolean;
  /** Adds the solver's `activations`. They take 18 kB for each second of audio. */
  keepActivations?: boolean;
  /** The maximum number of workers for a long recording. */
  workers?: number;
  /** `decoder` is the most accurate. The others are the posters' methods. */
  method?: (typeof METHODS)[number];
  /** The activation threshold of the `threshold` method, or γ for the PET methods. */
  threshold?: number;
  /** PET's sparsity of P(s|p,t). */
  alpha?: number;
  /** PET's sparsity of P(p|t). */
  beta?: number;
  /** Adds PET's P(p,t|s), P(k|s) and divergences to the result. */
  joint?: boolean;
}

export const SOLVER_SCHEMA: Schema<SolverOptions> = {
  dictionary: FILE_VALIDATOR,
  live: BOOLEAN_VALIDATOR,
  iterations: integerInRange(1, 1000),
  tolerance: numberInRange(0, 1),
  start: oneOf(['projection', 'random']),
  seed: SEED_VALIDATOR,
};

export const TRANSCRIBE_SCHEMA: Schema<TranscribeOptions> = {
  ...CALL_OPTIONS_SCHEMA,
  ...SOLVER_SCHEMA,
  ...PICK_SCHEMA,
  ...RANGE_SCHEMA,
  ...RHYTHM_SCHEMA,
  ...FRETBOARD_SCHEMA,
  keepAnalysis: BOOLEAN_VALIDATOR,
  keepActivations: BOOLEAN_VALIDATOR,
  onNotes: FUNCTION_VALIDATOR,
  instruments: [
    `a list of 1 to ${MAX_SOURCE_COUNT} names`,
    (value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      value.length <= MAX_SOURCE_COUNT &&
      value.every((name) => typeof name === 'string'),
  ],
  sources: [
    `'auto' or a whole number from 1 to ${MAX_SOURCE_COUNT}`,
    (value) => value === 'auto' || integerInRange(1, MAX_SOURCE_COUNT)[1](value),
  ],
  eigeninstruments: FILE_VALIDATOR,
  adapt: BOOLEAN_VALIDATOR,
  workers: integerInRange(1, 256),
  method: oneOf(METHODS),
  threshold: numberInRange(1e-6, 100),
  alpha: numberInRange(1, 10),
  beta: numberInRange(1, 10),
  joint: BOOLEAN_VALIDATOR,
};

/** Throws BAD_OPTION for an invalid option, or for one that the chosen method would ignore. */
export function checkTranscribeOptions<Options extends TranscribeOptions>(
  options: Options,
  schema: Schema<Options>,
): void {
  checkOptions(options, schema);
  const { method = 'decoder', instruments, sources } = options;
  const reject = (message: string): never => {
    throw new EigennoteError('BAD_OPTION', message);
  };
  const isPet = (PET_METHODS as readonly string[]).includes(method);
  const inapplicableOptions: (keyof TranscribeOptions)[] = isPet
    ? ['dictionary', 'live', 'tolerance', 'start', 'adapt', 'keepActivations']
    : ['alpha', 'beta', 'joint', ...(method === 'threshold' ? [] : (['threshold'] as const))];
  const inapplicable = inapplicableOptions.find((name) => options[name]);
  if (inapplicable) reject(`"${inapplicable}" does not apply to the method "${method}".`);
  if (options.keepActivations && options.live)
    reject('"keepActivations" does not apply to "live".');
  if (instruments && sources && sources !== instruments.length) {
    reject(
      `"sources" is ${sources}, but "instruments" names ${instruments.length}. Give one or the other.`,
    );
  }
  const otherCount = instruments?.filter(isOtherName).length ?? 0;
  if (otherCount > 1 || otherCount === instruments?.length)
    reject('"instruments" may name "other" once, beside at least one more source.');
  if (isPet && otherCount > 0)
    reject(`The source "other" does not apply to the method "${method}".`);
  if (!instruments && (method === 'pet-init' || method === 'pet-fixed'))
    reject(`The method "${method}" needs "instruments".`);
  if (isPet && sources === 'auto') reject(`The method "${method}" needs a number of "sources".`);
  if (!instruments && !sources && (isPet || method === 'no-pet' || options.eigeninstruments)) {
    reject(
      `${options.eigeninstruments ? '"eigeninstruments"' : `The method "${method}"`} needs "instruments" or "sources".`,
    );
  }
}
