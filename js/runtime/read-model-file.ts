import { openInput, readBytes } from '../audio/input.js';
import type { ModelFile } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';

/** Exceeds the size of the largest dictionary that the file format allows. */
const MAX_FILE_BYTES = 2 ** 30;

/** Reads an entire dictionary, eigeninstruments or MIDI file into memory. */
export async function readModelFile(file: ModelFile): Promise<Uint8Array>;
export async function readModelFile(file: ModelFile | undefined): Promise<Uint8Array | undefined>;
export async function readModelFile(file: ModelFile | undefined): Promise<Uint8Array | undefined> {
  if (file === undefined) return undefined;
  // A training result has a `bytes` field, whereas a Blob has a `bytes()` method.
  const hasBytesField =
    typeof file === 'object' && 'bytes' in file && typeof file.bytes !== 'function';
  const input = await openInput(
    hasBytesField ? (file as { bytes: Uint8Array }).bytes : (file as Blob),
  );
  if (input.metadata.length > MAX_FILE_BYTES) {
    throw new EigennoteError(
      'BAD_MODEL',
      `The model file has ${input.metadata.length} bytes; the limit is 1 GB.`,
    );
  }
  return readBytes(input, 0, input.metadata.length);
}
