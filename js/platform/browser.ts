import { downloadFile } from './download.js';
import type { Platform } from './platform.js';

/** The output device's rate would also do, but querying it needs a running AudioContext. */
const WEB_AUDIO_SAMPLE_RATE = 44100;

/** A worker script must have the page's origin, so one on a CDN is imported by a Blob stub. */
function getWorkerUrl(): string {
  // Next.js replaces the inner URL with an object that holds only a path.
  const url = new URL(new URL('./worker.js', import.meta.url).href, location.href);
  if (url.origin === location.origin) return url.href;
  const stub = `import ${JSON.stringify(url.href)};`;
  return URL.createObjectURL(new Blob([stub], { type: 'text/javascript' }));
}

function readAssetSync(url: string): Uint8Array<ArrayBuffer> {
  // On the main thread a synchronous request returns only text, here one character per byte.
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

async function preloadIfCached(url: string, preload: () => Promise<unknown>): Promise<void> {
  const { serviceWorker } = navigator;
  while (!serviceWorker.controller) {
    await new Promise((resolve) => {
      serviceWorker.addEventListener('controllerchange', resolve, { once: true });
    });
  }
  // Precaching libraries append a revision to the cache key as a query string.
  if (await caches.match(url, { ignoreSearch: true })) await preload();
}

export const platform: Platform = {
  getCoreCount: () => navigator.hardwareConcurrency,

  startThread() {
    const worker = new Worker(getWorkerUrl(), { type: 'module', name: 'eigennote' });
    return {
      postMessage: worker.postMessage.bind(worker),
      setListeners(onMessage, onFailure) {
        worker.onmessage = (event) => {
          onMessage(event.data);
        };
        worker.onerror = (event) => {
          onFailure(event.message || 'its script could not be loaded');
        };
      },
      setKeepAlive: () => undefined,
      terminate: worker.terminate.bind(worker),
    };
  },

  openFile: downloadFile,
  openAsset: downloadFile,
  readAssetSync,

  whenCachedOffline(url, preload) {
    // Rejects where there are no service workers. A later read reports its own load error.
    preloadIfCached(url, preload).catch(() => undefined);
  },

  decodeAudioData: async (fileBytes) =>
    new OfflineAudioContext(1, 1, WEB_AUDIO_SAMPLE_RATE).decodeAudioData(fileBytes),
};
