import { JobWorker } from './job-worker.js';
import type { Job, JobHandlers, JobName, JobResult } from './protocol.js';
import {
  createMismatchError,
  doOutcomesMatch,
  MAX_VERIFICATION_ATTEMPTS,
  type Outcome,
} from './verified-execution.js';

/**
 * Pairs the events of two replicas by their index in each replica's sequence. The returned function
 * resolves to the reply to an event: when both events match, the later caller's `onMatch` supplies it.
 */
function createEventMatcher(
  onMismatch: () => void,
): (index: number, event: Outcome, onMatch: () => unknown) => Promise<unknown> {
  const unpaired = new Map<number, { event: Outcome; sendReply: (reply: unknown) => void }>();
  let hasMismatch = false;
  return (index, event, onMatch) =>
    new Promise((sendReply) => {
      const other = unpaired.get(index);
      if (!other) {
        unpaired.set(index, { event, sendReply });
        return;
      }
      unpaired.delete(index);
      hasMismatch ||= !doOutcomesMatch(other.event, event);
      if (hasMismatch) {
        onMismatch();
        return;
      }
      const reply = onMatch();
      other.sendReply(reply);
      sendReply(reply);
    });
}

/**
 * A JobWorker for platforms where `needsVerifiedExecution()`. It runs each job in two replica threads.
 * A progress report, message or result reaches the caller only when both have produced it, and after
 * a mismatch the job restarts in new threads.
 */
export class VerifiedWorker {
  #replicas = [new JobWorker(), new JobWorker()];
  /** Ends the running attempt with an outcome, or with undefined for a mismatch. */
  #endAttempt?: (outcome: Outcome | undefined) => void;

  get isAlive(): boolean {
    return this.#replicas.every(({ isAlive }) => isAlive);
  }

  /** The request is always cloned, never transferred, because it is sent more than once. */
  async runJob<Name extends JobName>(
    job: Job<Name>,
    handlers: JobHandlers,
  ): Promise<JobResult<Name>> {
    const replies: Promise<unknown>[] = [];
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#runReplicas(job, handlers, replies);
      this.#endAttempt = undefined;
      if (outcome && 'value' in outcome) return outcome.value as JobResult<Name>;
      if (outcome) throw outcome.error;
      this.terminate();
      if (attempt === MAX_VERIFICATION_ATTEMPTS) throw createMismatchError();
      this.#replicas = [new JobWorker(), new JobWorker()];
    }
  }

  /** Terminates both threads. A running job rejects with `reason`. */
  terminate(reason?: Error): void {
    this.#endAttempt?.({ error: reason });
    for (const replica of this.#replicas) replica.terminate(reason);
  }

  /**
   * Runs one attempt. Resolves to the outcome that both replicas reached, or to undefined at the first
   * mismatch. `replies` has the handlers' reply to each event that has been dispatched. Jobs are
   * deterministic, so a later attempt gets those replies again and no handler sees an event twice.
   */
  #runReplicas(
    job: Job,
    handlers: JobHandlers,
    replies: Promise<unknown>[],
  ): Promise<Outcome | undefined> {
    return new Promise((endAttempt) => {
      this.#endAttempt = endAttempt;
      const matchEvent = createEventMatcher(() => {
        endAttempt(undefined);
      });
      const dispatchOnce = (index: number, handler: () => unknown): Promise<unknown> =>
        (replies[index] ??= new Promise((resolve) => {
          resolve(handler());
        }).catch((error: unknown) => {
          this.terminate(error as Error);
        }));

      for (const replica of this.#replicas) {
        let eventCount = 0;
        const receiveEvent = (value: unknown, handler: () => unknown): Promise<unknown> => {
          const index = eventCount++;
          return matchEvent(index, { value }, () => dispatchOnce(index, handler));
        };
        void replica
          .runJob(job, {
            ...handlers,
            onProgress: (...args) =>
              void receiveEvent({ args }, () => handlers.onProgress?.(...args)),
            onMessage: (message) => receiveEvent({ message }, () => handlers.onMessage?.(message)),
          })
          .then(
            (value): Outcome => ({ value }),
            (error: unknown): Outcome => ({ error }),
          )
          .then((outcome) =>
            matchEvent(eventCount, outcome, () => {
              endAttempt(outcome);
            }),
          );
      }
    });
  }
}
