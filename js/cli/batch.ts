import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { CallOptions } from '../runtime/operation.js';
import { getErrorMessage, rethrowAs } from '../support/errors.js';
import { createUsageError, isUsageError, type FlagValues } from './arguments.js';
import { hashFile } from './file-identity.js';
import { resolveInputFile, STANDARD_INPUT, type InputFile } from './input-file.js';
import type { OutputFile } from './output-file.js';
import { OutputPlanner } from './output-planner.js';
import { OutputSet } from './output-set.js';
import { drawProgress, printDiagnostic, printLine } from './terminal.js';

const DEFAULT_MAX_JOBS = 4;
/** The upper limit of the API's `workers` option. */
const MAX_WORKERS = 256;

/** The flags that name a file to read, which no output may replace. */
const INPUT_FILE_FLAGS = ['notes', 'reference', 'dictionary', 'eigeninstruments'];

/** One input of a batch. */
export interface BatchTask {
  /** A seekable file. */
  path: string;
  /** The input's file name, without an extension. */
  name: string;
  /** The flags that the batch does not use itself, as options of the API. */
  options: CallOptions & { workers?: number };
  /** Starts the output BASE.`suffix`. Once all are committed, its path is printed with `summary`. */
  addFile: (suffix: string, summary?: string) => Promise<OutputFile>;
}

/** Writes the outputs of one input, and returns its warnings. */
type TaskRunner = (task: BatchTask) => Promise<string[]>;

/** Runs a command on each of its input files, and names and commits their outputs. */
export class Batch {
  readonly #planner: OutputPlanner;
  readonly #outputDirectory: string | undefined;
  readonly #maxJobs: number;
  readonly #options: FlagValues;

  /** `suffixes` are those of the outputs that are known before an input is read. */
  constructor(
    private readonly paths: string[],
    { outDir, jobs, ...options }: FlagValues,
    private readonly suffixes: string[],
  ) {
    if (paths.length === 0) throw createUsageError('Name at least one input file.');
    if (paths.indexOf(STANDARD_INPUT) !== paths.lastIndexOf(STANDARD_INPUT))
      throw createUsageError('Standard input can be read only once.');
    this.#maxJobs = Number(jobs ?? Math.min(DEFAULT_MAX_JOBS, availableParallelism()));
    if (!Number.isInteger(this.#maxJobs) || this.#maxJobs < 1)
      throw createUsageError(`--jobs must be a positive integer, not ${this.#maxJobs}.`);
    const flagPaths = INPUT_FILE_FLAGS.map((name) => options[name]).filter(
      (path) => typeof path === 'string',
    );
    this.#planner = new OutputPlanner([...paths, ...flagPaths]);
    this.#outputDirectory = outDir as string | undefined;
    this.#options = options;
  }

  /** An input that fails is reported and skipped, but a usage error aborts the whole batch. */
  async processInputs(runTask: TaskRunner): Promise<void> {
    const inputs = await Promise.all(this.paths.map(resolveInputFile));
    // Names are reserved in argument order, so that they do not depend on completion order.
    for (const input of inputs) {
      const preferredBasePath = this.#getPreferredBasePath(input);
      await this.#planner.planOutputs({ input, preferredBasePath, suffixes: this.suffixes });
    }
    const workers = Math.min(MAX_WORKERS, Math.ceil(this.#maxJobs / inputs.length));
    const limit = pLimit(this.#maxJobs);
    let progressSum = 0;
    await limit.map(inputs, async (input) => {
      let inputProgress = 0;
      const onProgress = (fraction: number): void => {
        progressSum += fraction - inputProgress;
        inputProgress = fraction;
        drawProgress(progressSum / inputs.length, basename(input.label));
      };
      try {
        await this.#processInput(input, runTask, { ...this.#options, workers, onProgress });
      } catch (error) {
        if (isUsageError(error)) {
          limit.clearQueue();
          throw error;
        }
        printDiagnostic(`${input.label}: ${getErrorMessage(error)}`);
        process.exitCode = 1;
      }
    });
  }

  #getPreferredBasePath({ directory, name }: InputFile): string {
    return join(this.#outputDirectory ?? directory, name);
  }

  async #processInput(
    input: InputFile,
    runTask: TaskRunner,
    options: BatchTask['options'],
  ): Promise<void> {
    await using outputs = new OutputSet(input, this.#getPreferredBasePath(input), this.#planner);
    const lineSuffixes: string[] = [];
    const addFile: BatchTask['addFile'] = (suffix, summary) => {
      lineSuffixes.push(summary === undefined ? suffix : `${suffix}: ${summary}`);
      return outputs.addFile(suffix);
    };
    const path = await input.getSeekablePath();
    const warnings = await runTask({ path, name: input.name, options, addFile });
    const inputSha256 = await hashFile(path).catch(
      rethrowAs('UNREADABLE_FILE', `Cannot read ${path}`),
    );
    const basePath = await outputs.commit(inputSha256);
    for (const lineSuffix of lineSuffixes) printLine(`${basePath}.${lineSuffix}`);
    for (const warning of warnings) printDiagnostic(`${input.label}: ${warning}`);
  }
}
