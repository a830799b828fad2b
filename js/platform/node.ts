import { readFileSync } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { getErrorMessage } from '../support/errors.js';
import { downloadFile } from './download.js';
import type { Platform, RandomAccessFile } from './platform.js';

/** Sample buffers are freed only by a young-generation collection, so a small limit forces many. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 };

const URL_PREFIX = /^(https?|file|data|blob):/i;

/** Reads the byte range [start, end). `openAsBlob` would copy it twice, and stops at 4 GB. */
async function readRange(path: string | URL, start: number, end: number): Promise<ArrayBuffer> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(Math.max(0, end - start));
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
    if (bytesRead < bytes.length) throw new Error('it became shorter while it was being read');
    return bytes.buffer;
  } finally {
    await file.close();
  }
}

async function openLocalFile(path: string | URL): Promise<RandomAccessFile> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  const { size } = stats;
  return { size, read: (start, end) => readRange(path, start, Math.min(end, size)) };
}

/** Only a URL object is fetched, so an untrusted file name can never cause a network request. */
async function openFile(location: string | URL, signal?: AbortSignal): Promise<RandomAccessFile> {
  if (typeof location !== 'string') {
    return location.protocol === 'file:' ? openLocalFile(location) : downloadFile(location, signal);
  }
  return openLocalFile(location).catch((error: unknown) => {
    if (!URL_PREFIX.test(location)) throw error;
    const hint = 'In Node a string is a path; pass a URL object to read from a URL.';
    throw new Error(`${getErrorMessage(error).slice(0, 300)}. ${hint}`, { cause: error });
  });
}

export const platform: Platform = {
  getCoreCount: availableParallelism,

  startThread() {
    // The parent's flags, such as --input-type, apply only to the parent's script.
    const worker = new Worker(new URL('./node-worker.js', import.meta.url), {
      execArgv: [],
      resourceLimits,
    });
    return {
      postMessage: (message, transfer) => {
        worker.postMessage(message, transfer as ArrayBuffer[]);
      },
      setListeners(onMessage, onFailure) {
        worker.on('message', onMessage).on('error', onFailure);
        worker.on('exit', (code) => {
          onFailure(`it exited with code ${code}`);
        });
      },
      setKeepAlive(keepAlive) {
        if (keepAlive) worker.ref();
        else worker.unref();
      },
      terminate: () => void worker.terminate(),
    };
  },

  openFile,
  openAsset: (url) => openLocalFile(new URL(url)),
  readAssetSync: (url) => readFileSync(new URL(url)),

  async listFiles(directory) {
    return (await readdir(directory, { recursive: true })).map((name) => join(directory, name));
  },
};
