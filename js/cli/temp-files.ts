// Temporary files: unfinished outputs, spooled pipes and directory locks. Each name identifies the
// process that owns the file, so that a later run can remove what a killed process left behind.
import { hash, randomBytes } from 'node:crypto';
import { existsSync, readlinkSync, rmSync } from 'node:fs';
import { lstat, readdir, unlink } from 'node:fs/promises';
import { constants, hostname } from 'node:os';
import { join } from 'node:path';

export type TempFileKind = 'part' | 'lock';

/** .eigennote-HOST-PID-RANDOM.KIND. A name without HOST counts as another host's. */
const TEMP_FILE_NAME = /^\.eigennote-(?:([0-9a-f]{8})-)?(\d+)-[0-9a-f]+\.(part|lock)$/;

/** A file unmodified for this long is orphaned, even if its PID is on another host or was reused. */
export const MAX_IDLE_MS: Record<TempFileKind, number> = { part: 24 * 3_600_000, lock: 120_000 };

const PID_NAMESPACE_LINK = '/proc/self/ns/pid';

/** Equal for two processes when a PID means the same to both, which is not so across containers. */
const HOST_ID = hash(
  'sha256',
  hostname() + (existsSync(PID_NAMESPACE_LINK) ? readlinkSync(PID_NAMESPACE_LINK) : ''),
).slice(0, 8);

const ownedPaths = new Set<string>();

/** Returns a new path in `directory`. A file at that path is removed when the process exits. */
export function createTempPath(directory: string, kind: TempFileKind): string {
  const name = `.eigennote-${HOST_ID}-${process.pid}-${randomBytes(6).toString('hex')}.${kind}`;
  const path = join(directory, name);
  ownedPaths.add(path);
  return path;
}

/** Removes the file at a path from `createTempPath`, if there is one. */
export function removeTempFile(path: string): void {
  ownedPaths.delete(path);
  try {
    rmSync(path, { force: true });
  } catch {
    // The caller's own error, if any, matters more. A later run removes the file as an orphan.
  }
}

/** Installs handlers that remove this process's temporary files on exit, also after Ctrl-C. */
export function removeTempFilesOnExit(): void {
  process.on('exit', () => {
    for (const path of ownedPaths) removeTempFile(path);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function isProcessRunning(pid: number): boolean {
  try {
    // Signal 0 only tests that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes the orphaned temporary files in `directory`, and returns the paths of those in use. */
export async function removeOrphanedTempFiles(directory: string): Promise<string[]> {
  const activePaths: string[] = [];
  for (const name of await readdir(directory).catch(() => [])) {
    const [, hostId, pid, kind] = TEMP_FILE_NAME.exec(name) ?? [];
    if (!kind) continue;
    const path = join(directory, name);
    const stats = await lstat(path).catch(() => undefined);
    if (!stats) continue;
    const isOrphaned =
      !ownedPaths.has(path) &&
      ((hostId === HOST_ID && !isProcessRunning(Number(pid))) ||
        Date.now() - stats.mtimeMs > MAX_IDLE_MS[kind as TempFileKind]);
    if (isOrphaned) await unlink(path).catch(() => undefined);
    else activePaths.push(path);
  }
  return activePaths;
}
