import { createHash } from 'node:crypto';
import { renameSync } from 'node:fs';
import { mkdir, open, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { rethrowAs, wrapError } from '../support/errors.js';
import { createTempPath, removeOrphanedTempFiles, removeTempFile } from './temp-files.js';

const cleanedDirectories = new Set<string>();

/** An output that is written to a temporary file and then renamed, so it is never seen incomplete. */
export class OutputFile {
  readonly #hash = createHash('sha256');

  private constructor(
    private readonly tempPath: string,
    private readonly handle: FileHandle,
    private readonly throwWriteError: (error: unknown) => never,
  ) {}

  /** `path` gives the directory, which is created if need be, and names the file in errors. */
  static async create(path: string): Promise<OutputFile> {
    const directory = dirname(path);
    const throwWriteError = rethrowAs('UNWRITABLE_FILE', `Cannot write ${path}`);
    await mkdir(directory, { recursive: true }).catch(throwWriteError);
    if (!cleanedDirectories.has(directory)) {
      cleanedDirectories.add(directory);
      await removeOrphanedTempFiles(directory);
    }
    const tempPath = createTempPath(directory, 'part');
    return new OutputFile(
      tempPath,
      await open(tempPath, 'wx').catch(throwWriteError),
      throwWriteError,
    );
  }

  async append(data: Uint8Array | string): Promise<void> {
    this.#hash.update(data);
    await this.handle.writeFile(data).catch(this.throwWriteError);
  }

  /** Closes the temporary file, and returns the SHA-256 of its content in hexadecimal. */
  async close(): Promise<string> {
    await this.handle.close().catch(this.throwWriteError);
    return this.#hash.digest('hex');
  }

  /** Renames the closed file. It is synchronous, so no signal handler runs between two renames. */
  renameTo(path: string): void {
    try {
      renameSync(this.tempPath, path);
    } catch (error) {
      throw wrapError(error, 'UNWRITABLE_FILE', `Cannot write ${path}`);
    }
  }

  /** Removes the temporary file, unless it has been renamed. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.handle.close().catch(() => undefined);
    removeTempFile(this.tempPath);
  }
}
