import { utimes, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import {
  createTempPath,
  MAX_IDLE_MS,
  removeOrphanedTempFiles,
  removeTempFile,
} from './temp-files.js';

const MAX_BACKOFF_MS = 100;
const HEARTBEAT_INTERVAL_MS = MAX_IDLE_MS.lock / 10;

/**
 * Creates a lock file, and returns its path once no other is in use. Contenders create their file
 * before they list the directory, so at most one sees no rival. Unlike a lock with a fixed name, a
 * killed holder's file can be removed without a race.
 */
async function acquireLock(directory: string): Promise<string> {
  for (;;) {
    const lockPath = createTempPath(directory, 'lock');
    await writeFile(lockPath, '', { flag: 'wx' });
    const activePaths = await removeOrphanedTempFiles(directory);
    if (!activePaths.some((path) => path !== lockPath && path.endsWith('.lock'))) return lockPath;
    removeTempFile(lockPath);
    await setTimeout(Math.random() * MAX_BACKOFF_MS);
  }
}

/** Runs `action` while no other eigennote process holds the lock on `directory`. */
export async function withDirectoryLock<Value>(
  directory: string,
  action: () => Promise<Value>,
): Promise<Value> {
  const lockPath = await acquireLock(directory);
  const heartbeat = setInterval(() => {
    utimes(lockPath, new Date(), new Date()).catch(() => undefined);
  }, HEARTBEAT_INTERVAL_MS);
  try {
    return await action();
  } finally {
    clearInterval(heartbeat);
    removeTempFile(lockPath);
  }
}
