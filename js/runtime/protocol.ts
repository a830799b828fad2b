// The RPC interface between a worker and its host, the thread that called the public API.
import type { InputMetadata } from '../audio/input.js';
import type { DetectedNote } from '../model/detected-notes.js';
import type { Assets } from '../platform/assets.js';
import type { ErrorCode } from '../support/errors.js';
import type { probeAudio } from './probe-job.js';

/** Job functions by name. `worker/jobs.ts` merges in the features' jobs, which this layer cannot import. */
export interface Jobs {
  probeAudio: typeof probeAudio;
}

export type JobName = keyof Jobs;
export type JobRequest<Name extends JobName> = Parameters<Jobs[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  request: JobRequest<Name>;
  /** The metadata of the operation's inputs, by input index. */
  inputMetadata: InputMetadata[];
  assets: Assets;
}

/** Structured cloning drops an error's `code`, so a failure is sent as plain data. */
export type JobResponse = { result: unknown } | { code: ErrorCode; message: string };

/** The functions that the host calls on a worker. */
export interface WorkerService {
  runJob(job: Job): Promise<JobResponse>;
}

/** The functions that a worker calls on the host. */
export interface HostService {
  compileCore: () => Promise<WebAssembly.Module>;
  /** Reads [start, end) of an input: bytes of a file, or samples in one buffer per channel. */
  readInput: (inputIndex: number, start: number, end: number) => Promise<ArrayBuffer[]>;
  /** Receives `JobContext.reportProgress`. It has no reply. */
  onProgress: (fraction: number, notes?: DetectedNote[]) => void;
  /** Receives `JobContext.sendMessage`, and returns the reply. */
  onMessage: (message: never) => Promise<unknown>;
}

/** The part of `HostService` that is supplied per job. */
export type JobHandlers = Partial<Omit<HostService, 'compileCore'>>;
