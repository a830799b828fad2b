// The record of which input produced the files at a base path (`notes/song` for `notes/song.mid`),
// and of their checksums. It is kept in the user's cache directory, because the files cannot carry
// it: CSV has no field for a checksum, and a signature would survive an edit.
import { hash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { canonicalizePath } from './file-identity.js';

const RECORD_VERSION = 1;
const RECORD_DIRECTORY = join(envPaths('eigennote', { suffix: '' }).cache, 'outputs');

export interface OutputEntry {
  /** Of the output as it was written. */
  sha256: string;
  /** `InputFile.id` of the input that produced it. */
  inputId: string;
  inputSha256: string;
}

export interface OutputRecord {
  /** By suffix, such as `mid` or `flute.wav`. */
  entries: Record<string, OutputEntry>;
  /** The suffixes that the latest `separate` wrote, which are valid only together. */
  separationSuffixes: string[];
}

async function getRecordPath(basePath: string): Promise<string> {
  // The extension keeps a directory or link that is named like `basePath` out of the resolution.
  return join(
    RECORD_DIRECTORY,
    `${hash('sha256', await canonicalizePath(`${basePath}.record`))}.json`,
  );
}

/** Returns undefined if the record is missing, corrupt or of another version. */
export async function readOutputRecord(basePath: string): Promise<OutputRecord | undefined> {
  try {
    const json = await readFile(await getRecordPath(basePath), 'utf8');
    const record = JSON.parse(json) as OutputRecord & { version: number };
    return record.version === RECORD_VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

/** A failure is ignored, since a later run never replaces an output that has no record. */
export async function writeOutputRecord(basePath: string, record: OutputRecord): Promise<void> {
  const json = JSON.stringify({ version: RECORD_VERSION, ...record });
  await mkdir(RECORD_DIRECTORY, { recursive: true })
    .then(async () => writeFile(await getRecordPath(basePath), json))
    .catch(() => undefined);
}
