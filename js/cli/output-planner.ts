// Chooses the base path of an input's outputs: `song`, else `song-2`, `song-3` and so on.
import { constants } from 'node:fs';
import { lstat } from 'node:fs/promises';
import pLimit from 'p-limit';
import { canonicalizePath, hashFile } from './file-identity.js';
import { CLICK_NAME } from './formats.js';
import type { InputFile } from './input-file.js';
import { readOutputRecord, type OutputEntry, type OutputRecord } from './output-record.js';

export interface OutputRequest {
  input: InputFile;
  /** Undefined in a provisional request, which is made before the input is read or has any stems. */
  inputSha256?: string;
  preferredBasePath: string;
  /** An output's path is `${basePath}.${suffix}`. */
  suffixes: string[];
}

export interface OutputPlan {
  basePath: string;
  /** Stems of an earlier run that must be removed, because they do not sum with the new ones. */
  obsoleteSuffixes: string[];
  /** The record of the outputs that are at `basePath` now. */
  previous: OutputRecord;
}

export function isStemSuffix(suffix: string): boolean {
  return /\.(wav|flac)$/.test(suffix) && suffix.replace(/\.\w+$/, '') !== CLICK_NAME;
}

/** Paths that differ only in case or Unicode form get one key, as some file systems equate them. */
async function getPathKey(path: string): Promise<string> {
  return (await canonicalizePath(path)).normalize().toLowerCase();
}

/** Whether nothing is at `path`, or a writable and unmodified output of the request's input. */
async function isReplaceable(
  path: string,
  entry: OutputEntry | undefined,
  { input, inputSha256 }: OutputRequest,
): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return true;
  if (entry?.inputId !== input.id) return false;
  if (inputSha256 !== undefined && entry.inputSha256 !== inputSha256) return false;
  if (!stats.isFile() || !(stats.mode & constants.S_IWUSR)) return false;
  return (await hashFile(path).catch(() => undefined)) === entry.sha256;
}

/** The record of `basePath`, without the files that no longer exist. */
async function readExistingOutputs(basePath: string): Promise<OutputRecord> {
  const record = (await readOutputRecord(basePath)) ?? { entries: {}, separationSuffixes: [] };
  const entries: OutputRecord['entries'] = {};
  for (const [suffix, entry] of Object.entries(record.entries)) {
    if (await lstat(`${basePath}.${suffix}`).catch(() => undefined)) entries[suffix] = entry;
  }
  return {
    entries,
    separationSuffixes: record.separationSuffixes.filter((suffix) => suffix in entries),
  };
}

/**
 * An earlier separation is either left intact or superseded entirely, and only stems are ever
 * removed. Returns the stems to remove, or undefined if writing `suffixes` would mix two runs.
 */
function findObsoleteStems(separationSuffixes: string[], suffixes: string[]): string[] | undefined {
  if (!separationSuffixes.some(isStemSuffix)) return [];
  const remaining = separationSuffixes.filter((suffix) => !suffixes.includes(suffix));
  if (suffixes.some(isStemSuffix)) return remaining.every(isStemSuffix) ? remaining : undefined;
  return remaining.length === separationSuffixes.length ? [] : undefined;
}

/** Plans the outputs of one run, so that they replace only unmodified outputs of the same input. */
export class OutputPlanner {
  /** By path key: the input whose output the path is reserved for, or null for a file that is read. */
  readonly #reservations: Promise<Map<string, InputFile | null>>;
  readonly #mutex = pLimit(1);

  /** `readPaths` lists every file that the run reads. */
  constructor(readPaths: string[]) {
    this.#reservations = Promise.all(readPaths.map(getPathKey)).then(
      (keys) => new Map(keys.map((key) => [key, null])),
    );
  }

  /** Finds the first usable base path, and reserves its output paths for `request.input`. */
  planOutputs(request: OutputRequest): Promise<OutputPlan> {
    return this.#mutex(async () => {
      for (let number = 1; ; number++) {
        const basePath = request.preferredBasePath + (number === 1 ? '' : `-${number}`);
        const plan = await this.#tryBasePath(basePath, request);
        if (plan) return plan;
      }
    });
  }

  async #tryBasePath(basePath: string, request: OutputRequest): Promise<OutputPlan | undefined> {
    const { input, inputSha256, suffixes } = request;
    const previous = await readExistingOutputs(basePath);
    const obsoleteSuffixes =
      inputSha256 === undefined ? [] : findObsoleteStems(previous.separationSuffixes, suffixes);
    if (!obsoleteSuffixes) return undefined;

    const reservations = await this.#reservations;
    const keys: string[] = [];
    for (const suffix of [...suffixes, ...obsoleteSuffixes]) {
      const path = `${basePath}.${suffix}`;
      const key = await getPathKey(path);
      if (reservations.has(key) && reservations.get(key) !== input) return undefined;
      if (!(await isReplaceable(path, previous.entries[suffix], request))) return undefined;
      keys.push(key);
    }
    for (const key of keys) reservations.set(key, input);
    return { basePath, obsoleteSuffixes, previous };
  }
}
