import { createHash } from 'node:crypto';
import { open, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

const READ_BUFFER_BYTES = 1 << 18;

/** The absolute path with symbolic links resolved. The path need not exist. */
export async function canonicalizePath(path: string): Promise<string> {
  const absolutePath = resolve(path);
  if (dirname(absolutePath) === absolutePath) return absolutePath;
  return realpath(absolutePath).catch(async () =>
    join(await canonicalizePath(dirname(absolutePath)), basename(absolutePath)),
  );
}

/** The SHA-256 of a file in hexadecimal. One buffer is reused, so a long file adds no garbage. */
export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  const buffer = new Uint8Array(READ_BUFFER_BYTES);
  await using file = await open(path);
  for (;;) {
    const { bytesRead } = await file.read(buffer);
    if (bytesRead === 0) return hash.digest('hex');
    hash.update(buffer.subarray(0, bytesRead));
  }
}
