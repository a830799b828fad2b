import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { rethrowAs } from '../support/errors.js';
import { withDirectoryLock } from './directory-lock.js';
import type { InputFile } from './input-file.js';
import { OutputFile } from './output-file.js';
import { isStemSuffix, type OutputPlanner } from './output-planner.js';
import { writeOutputRecord, type OutputRecord } from './output-record.js';

/** The outputs of one input in one run. They get one base path, and appear together or not at all. */
export class OutputSet {
  /** By suffix. */
  readonly #files = new Map<string, OutputFile>();

  constructor(
    private readonly input: InputFile,
    private readonly preferredBasePath: string,
    private readonly planner: OutputPlanner,
  ) {}

  /** Starts the output that will be named BASE.`suffix`. */
  async addFile(suffix: string): Promise<OutputFile> {
    const file = await OutputFile.create(`${this.preferredBasePath}.${suffix}`);
    this.#files.set(suffix, file);
    return file;
  }

  /** Gives the files their final names, and returns the base path that they share. */
  async commit(inputSha256: string): Promise<string> {
    const entries: OutputRecord['entries'] = {};
    for (const [suffix, file] of this.#files)
      entries[suffix] = { sha256: await file.close(), inputId: this.input.id, inputSha256 };
    const suffixes = [...this.#files.keys()];
    // The lock keeps another process from choosing the same names, or renaming between our renames.
    return withDirectoryLock(dirname(`${this.preferredBasePath}.lock`), async () => {
      const { basePath, obsoleteSuffixes, previous } = await this.planner.planOutputs({
        input: this.input,
        inputSha256,
        preferredBasePath: this.preferredBasePath,
        suffixes,
      });
      for (const suffix of obsoleteSuffixes) rmSync(`${basePath}.${suffix}`, { force: true });
      for (const [suffix, file] of this.#files) file.renameTo(`${basePath}.${suffix}`);
      await writeOutputRecord(basePath, {
        entries: { ...previous.entries, ...entries },
        separationSuffixes: suffixes.some(isStemSuffix) ? suffixes : previous.separationSuffixes,
      });
      return basePath;
    }).catch(rethrowAs('UNWRITABLE_FILE', `Cannot write the outputs of ${this.preferredBasePath}`));
  }

  /** Removes the files, unless they have been committed. */
  async [Symbol.asyncDispose](): Promise<void> {
    for (const file of this.#files.values()) await file[Symbol.asyncDispose]();
  }
}
