import { platform } from '#platform';
import { wrapError } from '../support/errors.js';

/** Reads all of one of the package's own files, or rejects with LOAD_FAILED. */
export async function fetchAsset(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const { size, read } = await platform.openAsset(url);
    return new Uint8Array(await read(0, size));
  } catch (error) {
    throw wrapError(error, 'LOAD_FAILED', `Cannot load ${url}`);
  }
}
