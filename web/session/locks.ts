// Cross-tab locks on a project. The browser releases a tab's locks when it closes or crashes.
// Where Web Locks are unavailable, every lock is granted at once.

type LockKind = 'take' | 'analysis';

function getLockName(kind: LockKind, projectId: number): string {
  return `eigennote-${kind}-${projectId}`;
}

/** Returns undefined in an insecure context, or if the browser blocks locks along with storage. */
async function queryLocks(): Promise<LockManagerSnapshot | undefined> {
  return isSecureContext ? navigator.locks.query().catch(() => undefined) : undefined;
}

/** Calls `run` while holding the lock. `onContended` is called first if the lock must be waited for. */
export async function withLock(
  kind: LockKind,
  projectId: number,
  run: () => Promise<void>,
  onContended?: () => void,
): Promise<void> {
  if (!(await queryLocks())) return run();
  const name = getLockName(kind, projectId);
  const hasRun = await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
    if (lock) await run();
    return !!lock;
  });
  if (hasRun) return;
  onContended?.();
  await navigator.locks.request(name, run);
}

export async function isLocked(kind: LockKind, projectId: number): Promise<boolean> {
  const { held = [] } = (await queryLocks()) ?? {};
  return held.some(({ name }) => name === getLockName(kind, projectId));
}
