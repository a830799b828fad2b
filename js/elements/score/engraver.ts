// Queues the engravings of all scores on one worker.
import { EigennoteError, type ErrorCode } from 'eigennote';
import type { Engraving, EngravingReply, EngravingRequest } from './engraver-worker.js';

let worker: Worker | undefined;
let userCount = 0;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const moduleUrl = import.meta.url;
  // Bundlers detect a worker by this exact expression form.
  if (!moduleUrl.startsWith('http') || moduleUrl.startsWith(`${location.origin}/`))
    return new Worker(new URL('./engraver-worker.js', import.meta.url), { type: 'module' });
  // A worker script must have the page's origin, so one on a CDN is imported by a Blob stub.
  const stub = `import ${JSON.stringify(new URL('engraver-worker.js', moduleUrl))};`;
  const stubUrl = URL.createObjectURL(new Blob([stub], { type: 'text/javascript' }));
  return new Worker(stubUrl, { type: 'module' });
}

function terminateWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function sendRequest(request: EngravingRequest): Promise<Engraving> {
  const activeWorker = (worker ??= startWorker());
  return new Promise((resolve, reject) => {
    // The WASM state is undefined after a failure, so the next request gets a new worker.
    const fail = (message: string, code: ErrorCode = 'WORKER_FAILED'): void => {
      terminateWorker();
      reject(new EigennoteError(code, message));
    };
    activeWorker.onerror = () => {
      fail('The engraver did not load. Check your connection, and try again.', 'LOAD_FAILED');
    };
    activeWorker.onmessage = ({ data }: MessageEvent<EngravingReply>) => {
      if ('pages' in data) resolve(data);
      else fail(data.failure, data.code);
    };
    activeWorker.postMessage(request);
  });
}

/** Queues `request`. Resolves to undefined if `signal` aborts before the request starts. */
export function engrave(
  request: EngravingRequest,
  signal: AbortSignal,
): Promise<Engraving | undefined> {
  const engraving = queue.then(() => (signal.aborted ? undefined : sendRequest(request)));
  queue = engraving.catch(() => undefined);
  return engraving;
}

/** Keeps the worker until the returned function is called. The last release terminates it. */
export function retainEngraver(): () => void {
  userCount++;
  return () => {
    userCount--;
    queue = queue.then(() => {
      if (userCount === 0) terminateWorker();
    });
  };
}
