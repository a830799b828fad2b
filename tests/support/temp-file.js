import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory } from './audio.js';

/** Writes `bytes` to a file `name` in a new temporary directory, and returns its path. */
export function writeTempFile(name, bytes) {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, bytes);
  return path;
}
