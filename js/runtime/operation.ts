import { platform } from '#platform';
import { createSamplesInput, openInput, readBytes, type AudioInput } from '../audio/input.js';
import { fromAudioBuffer } from '../audio/samples.js';
import type { DetectedNote } from '../model/detected-notes.js';
import type { Audio } from '../model/types.js';
import { locateAssets } from '../platform/assets.js';
import { EigennoteError } from '../support/errors.js';
import { ABORT_SIGNAL_VALIDATOR, FUNCTION_VALIDATOR, type Schema } from '../support/options.js';
import { scheduleJob, type SchedulingOptions } from './pool.js';
import type { AudioHeader } from './probe-job.js';
import type { JobHandlers, JobName, JobRequest, JobResult } from './protocol.js';

/** Progress reaches 1 only when the whole operation has succeeded. */
const MAX_PARTIAL_PROGRESS = 0.99;

/** The options that every asynchronous function of the public API accepts. */
export interface CallOptions {
  /** Called with the fraction of the work that is complete, from 0 to 1. */
  onProgress?: (fraction: number) => unknown;
  /** Aborting it stops the work, and the call rejects with the code `CANCELLED`. */
  signal?: AbortSignal;
}

export const CALL_OPTIONS_SCHEMA: Schema<CallOptions> = {
  onProgress: FUNCTION_VALIDATOR,
  signal: ABORT_SIGNAL_VALIDATOR,
};

/** A probed recording. `inputIndex` is what jobs pass to `JobContext.openRecording`. */
export type AddedAudio = AudioHeader & { inputIndex: number };

export interface JobOptions extends SchedulingOptions {
  /** The fraction of the operation's progress that this job accounts for. The default is 0. */
  progressWeight?: number;
  /** Receives the notes that the job passes to `JobContext.reportProgress`. */
  onNotes?: (notes: DetectedNote[]) => void;
  /** Receives what the job passes to `JobContext.sendMessage`, and returns the reply. */
  onMessage?: JobHandlers['onMessage'];
}

/** One call of the public API: its inputs, its progress, its cancellation and its worker jobs. */
export class Operation {
  readonly #inputs: AudioInput[] = [];
  /** Aborted with the first failure, or with CANCELLED when the user's signal aborts. */
  readonly #abortController = new AbortController();
  /** The promises that the user's callbacks have returned and that have not resolved. */
  readonly #pendingCallbacks = new Set<Promise<unknown>>();
  #progress = 0;

  private constructor(private readonly options: CallOptions) {}

  /** Runs `body` with a new operation, and resolves once the user's async callbacks have too. */
  static async execute<Value>(
    options: CallOptions,
    body: (operation: Operation) => Promise<Value>,
  ): Promise<Value> {
    const { signal, onProgress } = options;
    const operation = new Operation(options);
    const cancel = (): void => {
      operation.#abortController.abort(
        new EigennoteError('CANCELLED', 'The call was cancelled.', { cause: signal?.reason }),
      );
    };
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    try {
      const value = await body(operation);
      await operation.waitUnlessAborted(Promise.all(operation.#pendingCallbacks));
      operation.invokeCallback(onProgress, 1);
      await operation.waitUnlessAborted(Promise.all(operation.#pendingCallbacks));
      return value;
    } catch (error) {
      // One job's failure aborts the others. An earlier abort keeps its reason.
      operation.#abortController.abort(error);
      throw operation.#abortController.signal.reason;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Calls a user's callback. Jobs do not wait for its promise, but a rejection aborts them. */
  invokeCallback<Value>(callback: ((value: Value) => unknown) | undefined, value: Value): void {
    const returned = callback?.(value);
    if (returned === undefined) return;
    const pending: Promise<unknown> = Promise.resolve(returned).then(
      () => this.#pendingCallbacks.delete(pending),
      (error: unknown) => {
        this.#abortController.abort(error);
      },
    );
    this.#pendingCallbacks.add(pending);
  }

  /** Waits for `promise`, but rejects with the abort reason as soon as the operation aborts. */
  async waitUnlessAborted(promise: Promise<unknown>): Promise<void> {
    const { signal } = this.#abortController;
    let onAbort = (): void => undefined;
    try {
      await new Promise((resolve, reject) => {
        onAbort = () => {
          resolve(undefined);
        };
        promise.then(resolve, reject);
        if (signal.aborted) onAbort();
        signal.addEventListener('abort', onAbort);
      });
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
    signal.throwIfAborted();
  }

  /** Registers an input that is already open, and returns its index. */
  addInput(input: AudioInput): number {
    return this.#inputs.push(input) - 1;
  }

  getInput(inputIndex: number): AudioInput {
    return this.#inputs[inputIndex] as AudioInput;
  }

  /** Opens `audio`, registers it as an input, and probes its format and duration in a worker. */
  async addAudio(audio: Audio, scheduling?: SchedulingOptions): Promise<AddedAudio> {
    const opened = await openInput(audio, this.#abortController.signal);
    const inputIndex = this.addInput(opened);
    try {
      const { packetIndex, ...header } = await this.runJob('probeAudio', inputIndex, scheduling);
      if (opened.metadata.kind === 'file') opened.metadata.packetIndex = packetIndex;
      return { ...header, inputIndex };
    } catch (error) {
      const isUnsupported = error instanceof EigennoteError && error.code === 'UNSUPPORTED_FORMAT';
      if (!isUnsupported || !platform.decodeAudioData) throw error;
      // The browser's own decoder takes only an entire file, and is unavailable in workers.
      const { buffer } = await readBytes(opened, 0, opened.metadata.length);
      this.#inputs[inputIndex] = createSamplesInput(
        fromAudioBuffer(await platform.decodeAudioData(buffer).catch(() => Promise.reject(error))),
      );
      return { ...(await this.runJob('probeAudio', inputIndex, scheduling)), inputIndex };
    }
  }

  /** Runs the job `name` of `worker/jobs.ts` in a pooled worker, with access to the inputs. */
  runJob<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    const { progressWeight = 0, onNotes, onMessage, ...scheduling } = options;
    let jobProgress = 0;
    const handlers: JobHandlers = {
      onMessage,
      readInput: async (inputIndex, start, end) =>
        (await this.#inputs[inputIndex]?.read(start, end)) ?? [],
      onProgress: (fraction, notes = []) => {
        if (notes.length > 0) onNotes?.(notes);
        this.#progress += progressWeight * (fraction - jobProgress);
        jobProgress = fraction;
        this.invokeCallback(
          this.options.onProgress,
          Math.min(MAX_PARTIAL_PROGRESS, this.#progress),
        );
      },
    };
    const inputMetadata = this.#inputs.map(({ metadata }) => metadata);
    return scheduleJob(
      { name, request, inputMetadata, assets: locateAssets() },
      handlers,
      this.#abortController.signal,
      scheduling,
    );
  }
}
