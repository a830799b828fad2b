// The entry point of a Node worker thread.
import { parentPort } from 'node:worker_threads';
import { serveJobs } from './serve.js';

serveJobs({
  post: (message, transfer: ArrayBuffer[]) => parentPort?.postMessage(message, transfer),
  on: (receive) => parentPort?.on('message', receive),
});
