import pLimit from 'p-limit';
import type { Parts } from '#extras';
import type { DetectedNote } from '../model/detected-notes.js';
import type { Transcription } from '../model/types.js';
import { getWorkerCount, LONG_AUDIO_SECONDS } from '../notes/segments.js';
import type { Operation } from '../runtime/operation.js';
import { acquireBuffer, releaseBuffer } from './buffer-pool.js';
import type { PassSettings } from './extract-features.js';
import { completeParts, type SpecifiedParts } from './find-parts.js';
import { createStemBlocks, planStemBlocks } from './stem-blocks.js';
import type { StemChannels } from './stems-job.js';

/** The sink gets chunks this short, so that any copies of them are soon garbage-collected. */
const CHUNK_SECONDS = 2;

/** A worker separates at least about this many blocks before it is replaced. */
const MIN_BLOCKS_PER_WORKER = 8;

/** Receives consecutive chunks of the stems. Their memory is reused once the promise resolves. */
export type StemSink = (channels: StemChannels) => Promise<void>;

/** Called with the complete transcription, before any stem is rendered. */
export type StemSinkFactory = (result: Transcription) => Promise<StemSink>;

/** Each pass's fraction of the time that `separate()` takes. */
export const PROGRESS_WEIGHTS = { notes: 0.2, parts: 0.25, stems: 0.55 };

/**
 * Returns whether to terminate the worker after a block. A worker's garbage accumulates for minutes
 * before it is collected, so the workers are replaced after about `LONG_AUDIO_SECONDS` of audio.
 */
function createWorkerRecyclePredicate(
  workerCount: number,
  blockCount: number,
  durationSeconds: number,
): (blockIndex: number) => boolean {
  const recycleInterval = Math.max(
    MIN_BLOCKS_PER_WORKER * workerCount,
    Math.round((blockCount * LONG_AUDIO_SECONDS) / durationSeconds),
  );
  return (blockIndex) => blockIndex % recycleInterval >= recycleInterval - workerCount;
}

function* splitIntoChunks(channels: StemChannels, sampleRate: number): Generator<StemChannels> {
  const chunkLength = CHUNK_SECONDS * sampleRate;
  for (let offset = 0; offset < (channels[0]?.length ?? 0); offset += chunkLength)
    yield channels.map((channel) => channel.subarray(offset, offset + chunkLength));
}

/** Passes the stems to `sink` in order, while workers separate the following blocks. */
export async function renderStems(
  operation: Operation,
  parts: Parts,
  settings: PassSettings,
  sink: StemSink,
): Promise<void> {
  const workerCount = getWorkerCount(settings.workers);
  const limit = pLimit(workerCount);
  const { blockCount, blockBytes } = planStemBlocks(parts, settings);
  const shouldRecycle = createWorkerRecyclePredicate(workerCount, blockCount, settings.duration);
  // The idle workers still have the heaps that the timeline of a long recording needed.
  const { maskSeconds } = await operation.runJob('getNetworkContext', settings.sampleRate, {
    isMemoryIntensive: settings.duration > LONG_AUDIO_SECONDS,
  });

  const pendingBlocks: Promise<StemChannels>[] = [];
  const deliverOldestBlock = async (): Promise<void> => {
    const channels = (await pendingBlocks.shift()) ?? [];
    for (const chunk of splitIntoChunks(channels, settings.sampleRate))
      await operation.waitUnlessAborted(sink(chunk));
    releaseBuffer(channels[0]?.buffer as ArrayBuffer);
  };
  let blockIndex = 0;
  for (const block of createStemBlocks(parts, settings, blockCount, maskSeconds)) {
    const buffer = acquireBuffer(blockBytes);
    const options = {
      progressWeight: settings.progressWeight / blockCount,
      transfer: [buffer],
      terminateAfterJob: shouldRecycle(blockIndex++),
    };
    const pending = limit(() => operation.runJob('separateBlock', { ...block, buffer }, options));
    // A rejection is thrown when its block is delivered, unless an earlier one ends the operation.
    pending.catch(() => undefined);
    if (pendingBlocks.push(pending) > workerCount) await deliverOldestBlock();
  }
  while (pendingBlocks.length > 0) await deliverOldestBlock();
}

/** Separates by the `specified` notes. The `detected` notes reveal the sources of the rest stem. */
export async function renderSpecifiedStems(
  operation: Operation,
  detected: DetectedNote[],
  specified: SpecifiedParts,
  settings: Omit<PassSettings, 'progressWeight'>,
  sink: StemSink,
): Promise<void> {
  const parts = await completeParts(operation, detected, specified, {
    ...settings,
    progressWeight: PROGRESS_WEIGHTS.parts,
  });
  await renderStems(
    operation,
    parts,
    { ...settings, progressWeight: PROGRESS_WEIGHTS.stems },
    sink,
  );
}
