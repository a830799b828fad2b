import type { AudioBufferLike } from '../model/types.js';

/** A Web Worker or a Node worker thread. */
export interface Thread {
  postMessage(message: unknown, transfer: Transferable[]): void;
  setListeners(onMessage: (message: unknown) => void, onFailure: (reason: unknown) => void): void;
  /** Sets whether the thread keeps a Node process from exiting. */
  setKeepAlive(keepAlive: boolean): void;
  terminate(): void;
}

/** A file of `size` bytes. `read` copies the byte range [start, end), clamped to that size. */
export interface RandomAccessFile {
  size: number;
  read: (start: number, end: number) => Promise<ArrayBuffer>;
}

/** The operations that differ between a browser and Node. `#platform` resolves to one of the two. */
export interface Platform {
  getCoreCount(): number;
  startThread(): Thread;
  /** Opens a caller's file. A string is a path in Node and a URL in a browser. */
  openFile(location: string | URL, signal?: AbortSignal): Promise<RandomAccessFile>;
  /** Opens one of the package's own files, by its URL from `locateAssets`. */
  openAsset(url: string): Promise<RandomAccessFile>;
  /** Reads one of the package's own small files, and blocks until it has arrived. */
  readAssetSync(url: string): Uint8Array<ArrayBuffer>;
  /** Browsers only: calls `preload` when a service worker that has cached `url` controls the page. */
  whenCachedOffline?: (url: string, preload: () => Promise<unknown>) => void;
  /** Node only: lists the paths of all files in `directory`, recursively. */
  listFiles?: (directory: string) => Promise<string[]>;
  /** Browsers only: decodes a whole file with Web Audio, for formats without a bundled decoder. */
  decodeAudioData?: (fileBytes: ArrayBuffer) => Promise<AudioBufferLike>;
}
