import { join } from 'node:path';
import { ensureLockedPrefix } from './conda.ts';

/** Installs the training environment if needed, and returns the path of one of its programs. */
export function getTrainingToolPath(name: string): string {
  return join(ensureLockedPrefix('training'), 'bin', name);
}
