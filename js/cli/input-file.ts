import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { parse, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { rethrowAs } from '../support/errors.js';
import { canonicalizePath } from './file-identity.js';
import { createTempPath, removeOrphanedTempFiles } from './temp-files.js';

export const STANDARD_INPUT = '-';

/** A positional argument of a command: a file, standard input or another pipe. */
export interface InputFile {
  /** Names the input in messages. */
  label: string;
  /** Identifies the input across runs: its canonical path, or STANDARD_INPUT for any pipe. */
  id: string;
  /** The default directory of its outputs. */
  directory: string;
  /** The file name of its outputs, without an extension. */
  name: string;
  /** Returns the path of a seekable file with the input's content. Call it once. */
  getSeekablePath: () => Promise<string>;
}

/** Copies a pipe to a temporary file, because audio is read repeatedly and may not fit in memory. */
async function spoolStream(openStream: () => NodeJS.ReadableStream): Promise<string> {
  await removeOrphanedTempFiles(tmpdir());
  const path = createTempPath(tmpdir(), 'part');
  await pipeline(openStream(), createWriteStream(path, { flags: 'wx', mode: 0o600 })).catch(
    rethrowAs('UNREADABLE_FILE', `Cannot copy the pipe to ${tmpdir()}`),
  );
  return path;
}

export async function resolveInputFile(arg: string): Promise<InputFile> {
  const pipe = { id: STANDARD_INPUT, directory: '.' };
  if (arg === STANDARD_INPUT || arg === '/dev/stdin') {
    const getSeekablePath = (): Promise<string> => spoolStream(() => process.stdin);
    return { ...pipe, label: 'standard input', name: 'stdin', getSeekablePath };
  }
  const { dir: directory, name } = parse(arg);
  if ((await stat(arg).catch(() => undefined))?.isFIFO()) {
    const getSeekablePath = (): Promise<string> => spoolStream(() => createReadStream(arg));
    return { ...pipe, label: arg, name, getSeekablePath };
  }
  const getSeekablePath = (): Promise<string> => Promise.resolve(resolve(arg));
  return { label: arg, id: await canonicalizePath(arg), directory, name, getSeekablePath };
}
