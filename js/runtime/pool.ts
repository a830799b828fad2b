// The worker pool, which all operations on this thread share.
import pLimit, { type LimitFunction } from 'p-limit';
import { platform } from '#platform';
import { JobWorker } from './job-worker.js';
import type { Job, JobHandlers, JobName, JobResult } from './protocol.js';
import { needsVerifiedExecution } from './verified-execution.js';
import { VerifiedWorker } from './verified-worker.js';

/** An `onMessage` handler that takes longer than this may be waiting for a queued job. */
const SLOT_RELEASE_DELAY_MS = 100;

export interface SchedulingOptions {
  /** Terminates the worker after the job, which is the only way to free its WASM heap. */
  terminateAfterJob?: boolean;
  /** Terminates the idle workers before the job, and implies `terminateAfterJob`. */
  isMemoryIntensive?: boolean;
  /** Starts the job at once even if every core is busy. For cheap, latency-sensitive jobs. */
  bypassQueue?: boolean;
  /** The objects in the request that are transferred to the worker, not cloned. */
  transfer?: Transferable[];
}

type PooledWorker = Pick<JobWorker, 'isAlive' | 'runJob' | 'terminate'>;

const idleWorkers: PooledWorker[] = [];
let sharedQueue: LimitFunction | undefined;

/**
 * Adds a slot to `queue` after SLOT_RELEASE_DELAY_MS, on behalf of a job that is blocked on its
 * handler. Otherwise handlers that start jobs could deadlock. Returns a function that reclaims it.
 */
function releaseSlot(queue: LimitFunction): () => void {
  let isReleased = false;
  const timer = setTimeout(() => {
    isReleased = true;
    queue.concurrency++;
  }, SLOT_RELEASE_DELAY_MS);
  return () => {
    clearTimeout(timer);
    if (isReleased) queue.concurrency--;
    isReleased = false;
  };
}

function acquireWorker(): PooledWorker {
  for (let worker; (worker = idleWorkers.pop());) {
    if (worker.isAlive) return worker;
    worker.terminate();
  }
  return needsVerifiedExecution() ? new VerifiedWorker() : new JobWorker();
}

/**
 * Queues `job` and runs it in a worker, at most one job per core at a time. Aborting `signal`
 * terminates the worker, and the job rejects with the signal's reason.
 */
export function scheduleJob<Name extends JobName>(
  job: Job<Name>,
  handlers: JobHandlers,
  signal: AbortSignal,
  options: SchedulingOptions = {},
): Promise<JobResult<Name>> {
  const { isMemoryIntensive, terminateAfterJob = isMemoryIntensive, bypassQueue } = options;
  return new Promise((resolve, reject) => {
    let worker: PooledWorker | undefined;
    const cancel = (): void => {
      reject(signal.reason as Error);
      worker?.terminate();
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', cancel);
    const queue = bypassQueue ? pLimit(1) : (sharedQueue ??= pLimit(platform.getCoreCount()));
    let reclaimSlot: (() => void) | undefined;
    const onMessage: JobHandlers['onMessage'] = async (message) => {
      reclaimSlot = releaseSlot(queue);
      const reply = await handlers.onMessage?.(message);
      reclaimSlot();
      return reply;
    };
    void queue(async () => {
      if (signal.aborted) return;
      try {
        if (isMemoryIntensive)
          for (const idleWorker of idleWorkers.splice(0)) idleWorker.terminate();
        worker = acquireWorker();
        return await worker.runJob(job, { ...handlers, onMessage }, options.transfer);
      } finally {
        reclaimSlot?.();
        signal.removeEventListener('abort', cancel);
        const isReusable = !terminateAfterJob && idleWorkers.length < platform.getCoreCount();
        if (isReusable && worker?.isAlive) idleWorkers.push(worker);
        else worker?.terminate();
      }
    }).then(resolve as (result: unknown) => void, reject);
  });
}
