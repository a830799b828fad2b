import { createBirpc, type BirpcReturn } from 'birpc';
import { platform } from '#platform';
import { EigennoteError, wrapError, type ErrorCode } from '../support/errors.js';
import { compileCore } from './compile-core.js';
import type {
  HostService,
  Job,
  JobHandlers,
  JobName,
  JobResult,
  WorkerService,
} from './protocol.js';

/** These can leave the WASM heap corrupt or a failed import cached, so the worker is terminated. */
const FATAL_ERROR_CODES: ErrorCode[] = ['WORKER_FAILED', 'OUT_OF_MEMORY', 'LOAD_FAILED'];

/** The host's proxy for one worker thread, which runs one job at a time. */
export class JobWorker {
  readonly #thread = platform.startThread();
  readonly #rpc: BirpcReturn<WorkerService, HostService>;
  /** Of the running job. */
  #handlers: JobHandlers = {};
  /** The transfer list of the next request. */
  #requestTransfer: Transferable[] = [];
  /** Replies to `readInput`. Their buffers are private copies, so they are transferred. */
  readonly #transferableReplies = new WeakSet<object>();

  constructor() {
    const hostService: HostService = {
      compileCore: () => this.#terminateOnError(compileCore),
      readInput: (...args) =>
        this.#terminateOnError(async () => {
          const buffers = (await this.#handlers.readInput?.(...args)) ?? [];
          this.#transferableReplies.add(buffers);
          return buffers;
        }),
      onProgress: (...args) =>
        void this.#terminateOnError(() => this.#handlers.onProgress?.(...args)),
      onMessage: (message) => this.#terminateOnError(() => this.#handlers.onMessage?.(message)),
    };
    this.#rpc = createBirpc<WorkerService, HostService>(hostService, {
      timeout: -1,
      post: (message: Record<string, ArrayBuffer[]>) => {
        const buffers = Object.values(message).find((value) =>
          this.#transferableReplies.has(value),
        );
        this.#thread.postMessage(message, buffers ?? this.#requestTransfer.splice(0));
      },
      on: (receive) => {
        this.#thread.setListeners(receive, (reason) => {
          this.terminate(wrapError(reason, 'WORKER_FAILED', 'The worker stopped'));
        });
      },
    });
  }

  get isAlive(): boolean {
    return !this.#rpc.$closed;
  }

  /** Runs `job`. `transfer` lists the objects in its request that are transferred, not cloned. */
  async runJob<Name extends JobName>(
    job: Job<Name>,
    handlers: JobHandlers,
    transfer: Transferable[] = [],
  ): Promise<JobResult<Name>> {
    this.#handlers = handlers;
    this.#requestTransfer = transfer;
    this.#thread.setKeepAlive(true);
    const response = await this.#rpc.runJob(job);
    this.#thread.setKeepAlive(false);
    this.#handlers = {};
    if ('result' in response) return response.result as JobResult<Name>;
    if (FATAL_ERROR_CODES.includes(response.code)) this.terminate();
    throw new EigennoteError(response.code, response.message);
  }

  /** Terminates the thread. A running job rejects with `reason`. */
  terminate(reason?: Error): void {
    void this.#rpc.$rejectPendingCalls(({ reject }) => {
      reject(reason);
    });
    this.#rpc.$close();
    this.#thread.terminate();
  }

  /**
   * Runs a host-side handler. If it throws, as a user's callback may, the job rejects with that same
   * error object, which a round trip through the worker would clone.
   */
  async #terminateOnError<Value>(handler: () => Value): Promise<Awaited<Value>> {
    try {
      return await handler();
    } catch (error) {
      this.terminate(error as Error);
      // The terminated worker never receives this reply.
      return undefined as never;
    }
  }
}
