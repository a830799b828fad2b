// The entry point of a Web Worker.
import { serveJobs } from './serve.js';

serveJobs({
  post: (message, transfer: ArrayBuffer[]) => {
    self.postMessage(message, { transfer });
  },
  on: (receive) => {
    self.onmessage = (event) => {
      receive(event.data);
    };
  },
});
