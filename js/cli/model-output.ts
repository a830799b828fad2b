// The file that `-o` names: a dictionary or eigeninstruments, as docs/dictionaries.md lays them out.
import { open, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { createUsageError } from './arguments.js';
import { OutputFile } from './output-file.js';

export interface ModelFormat {
  /** The first four bytes of every such file. */
  tag: string;
  description: string;
}

export const DICTIONARY_FORMAT: ModelFormat = { tag: 'ENDI', description: 'a dictionary' };
export const EIGENINSTRUMENTS_FORMAT: ModelFormat = {
  tag: 'ENEI',
  description: 'an eigeninstruments file',
};

/** Four little-endian 32-bit fields: tag, version, file size, and the CRC-32 of the remaining bytes. */
const HEADER_BYTES = 16;
const [SIZE_OFFSET, CRC_OFFSET] = [8, 12];

async function hasFormat(path: string, fileBytes: number, { tag }: ModelFormat): Promise<boolean> {
  await using file = await open(path);
  const { buffer: header } = await file.read(Buffer.alloc(HEADER_BYTES));
  return (
    header.toString('latin1', 0, tag.length) === tag &&
    header.readUInt32LE(SIZE_OFFSET) === fileBytes &&
    header.readUInt32LE(CRC_OFFSET) === crc32(await file.readFile())
  );
}

/** Throws a usage error unless `path` is unused, an empty file or an intact file of `format`. */
export async function checkModelOutput(path: string, format: ModelFormat): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return;
  if (
    stats.isFile() &&
    (stats.size === 0 || (await hasFormat(path, stats.size, format).catch(() => false)))
  )
    return;
  throw createUsageError(
    `${path} exists and is not ${format.description}, so its content would be lost.`,
  );
}

/** Writes a model atomically. `path` is checked again, as a file may have appeared during training. */
export async function writeModelOutput(
  path: string,
  format: ModelFormat,
  bytes: Uint8Array,
): Promise<void> {
  await using file = await OutputFile.create(path);
  await file.append(bytes);
  await file.close();
  await checkModelOutput(path, format);
  file.renameTo(path);
}
