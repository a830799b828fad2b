import createCoreModule from '#core';
import { createBirpc, type ChannelOptions } from 'birpc';
import { openRecording } from '../audio/open-recording.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadCore, loadStreamingCore } from '../runtime/load-core.js';
import type { HostService, Job, WorkerService } from '../runtime/protocol.js';
import { wrapError } from '../support/errors.js';
import { JOBS } from './jobs.js';

/** The transfer list of the next message to the host. */
const pendingTransfers: ArrayBuffer[] = [];

async function executeJob(
  { name, request, inputMetadata, assets }: Job,
  host: HostService,
): Promise<unknown> {
  const handles: { delete(): void }[] = [];
  const core = await loadCore(createCoreModule, host.compileCore);
  const context: JobContext = {
    core,
    loadStreamingCore: () => loadStreamingCore(createCoreModule, host.compileCore),
    assets,
    openRecording(inputIndex) {
      const metadata = inputMetadata[inputIndex] ?? { kind: 'file', length: 0 };
      const read = (start: number, end: number): Promise<ArrayBuffer[]> =>
        host.readInput(inputIndex, start, end);
      return openRecording({ metadata, read }, assets, core.Resampler);
    },
    reportProgress: host.onProgress,
    sendMessage: host.onMessage as JobContext['sendMessage'],
    transferBuffers: (buffers) => pendingTransfers.push(...buffers),
    deleteAfterJob(handle) {
      handles.push(handle);
      return handle;
    },
  };
  try {
    return await JOBS[name](context, request as never);
  } finally {
    for (const handle of handles) handle.delete();
  }
}

/** Serves job requests from the host thread at the other end of `channel`. */
export function serveJobs(channel: ChannelOptions): void {
  const service: WorkerService = {
    async runJob(job) {
      try {
        return { result: await executeJob(job, host as HostService) };
      } catch (error) {
        const { code, message } = wrapError(error, 'WORKER_FAILED', 'The analysis failed');
        return { code, message };
      }
    },
  };
  const host: unknown = createBirpc<HostService, WorkerService>(service, {
    ...channel,
    post: (message) => channel.post(message, pendingTransfers.splice(0)) as unknown,
    timeout: -1,
    eventNames: ['onProgress'],
  });
}
