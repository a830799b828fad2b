// Instantiates the WASM that the build embeds in a codec's bundle.
import binary from 'codec-wasm';
import { memoizeAsync } from '../../support/memoize.js';

export interface LibraryExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

/** The libraries make system calls only for logging and files, and the wrappers use neither. */
const stubImports = new Proxy({}, { get: () => () => 0 });

const compileModule = memoizeAsync(() => WebAssembly.compile(binary));

export async function instantiateLibrary<Exports extends LibraryExports>(): Promise<Exports> {
  const imports = { env: stubImports, wasi_snapshot_preview1: stubImports };
  const { exports } = await WebAssembly.instantiate(await compileModule(), imports);
  const library = exports as unknown as Exports;
  library._initialize();
  return library;
}
