import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { calibrate } from '../learning/calibrate.js';
import type { Learnt } from '../learning/learn-job.js';
import { trainDictionary, trainEigeninstruments } from '../learning/train.js';
import { listInstruments } from '../sources/list-instruments.js';
import type { CallOptions } from '../runtime/operation.js';
import { wrapError } from '../support/errors.js';
import { createUsageError, type FlagValues } from './arguments.js';
import {
  checkModelOutput,
  DICTIONARY_FORMAT,
  EIGENINSTRUMENTS_FORMAT,
  writeModelOutput,
  type ModelFormat,
} from './model-output.js';
import { drawProgress, printDiagnostic, printLine } from './terminal.js';

const MIDI_EXTENSIONS = ['.mid', '.midi', '.MID'];

/** Calls `train` with the flags other than `-o`, and writes the model to the file that `-o` names. */
async function trainAndWriteModel(
  { output: outputPath, ...options }: FlagValues,
  format: ModelFormat,
  train: (options: CallOptions) => Promise<Learnt & { frames?: number }>,
): Promise<void> {
  if (typeof outputPath !== 'string')
    throw createUsageError('Name the file to write with -o FILE.');
  await checkModelOutput(outputPath, format);
  const onProgress = (fraction: number): void => {
    drawProgress(fraction, basename(outputPath));
  };
  const { bytes, warnings, frames } = await train({ ...options, onProgress });
  await writeModelOutput(outputPath, format, bytes);
  for (const warning of warnings) printDiagnostic(warning);
  printLine(
    `${outputPath}: ${Math.ceil(bytes.length / 1000)} kB${frames ? `, from ${frames} frames` : ''}`,
  );
}

function requireOneDirectory(paths: string[]): string {
  const [directory] = paths;
  if (directory === undefined || paths.length > 1)
    throw createUsageError(`Name one directory, not ${paths.length}.`);
  return directory;
}

/** The sorted names of the subdirectories of `directory` that are not hidden. */
function listSubdirectories(directory: string): string[] {
  try {
    return readdirSync(directory)
      .filter((name) => !name.startsWith('.') && statSync(join(directory, name)).isDirectory())
      .sort();
  } catch (error) {
    throw wrapError(error, 'UNREADABLE_FILE', `Cannot read ${directory}`);
  }
}

export function runTrainCommand(paths: string[], values: FlagValues): Promise<void> {
  const directory = requireOneDirectory(paths);
  return trainAndWriteModel(values, DICTIONARY_FORMAT, (options) =>
    trainDictionary(directory, options),
  );
}

export function runTrainInstrumentsCommand(paths: string[], values: FlagValues): Promise<void> {
  const directory = requireOneDirectory(paths);
  const instruments = Object.fromEntries(
    listSubdirectories(directory).map((name) => [name, join(directory, name)]),
  );
  return trainAndWriteModel(values, EIGENINSTRUMENTS_FORMAT, (options) =>
    trainEigeninstruments(instruments, options),
  );
}

export function runCalibrateCommand(paths: string[], values: FlagValues): Promise<void> {
  if (paths.length === 0) throw createUsageError('Name at least one audio file.');
  const recordings = paths.map((path) => {
    const { dir, name } = parse(resolve(path));
    return {
      audio: resolve(path),
      notes: MIDI_EXTENSIONS.map((extension) => join(dir, name + extension)).find(existsSync),
    };
  });
  return trainAndWriteModel(values, DICTIONARY_FORMAT, (options) => calibrate(recordings, options));
}

export async function runInstrumentsCommand(_: string[], values: FlagValues): Promise<void> {
  console.log((await listInstruments(values)).join('\n'));
}
