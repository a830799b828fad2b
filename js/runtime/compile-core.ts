import { locateAssets } from '../platform/assets.js';
import { fetchAsset } from '../platform/fetch-asset.js';
import { EigennoteError, wrapError } from '../support/errors.js';
import { memoizeAsync } from '../support/memoize.js';

/** Fetches and compiles core.wasm. All workers share the module, so the engine optimises it once. */
export const compileCore = /* @__PURE__ */ memoizeAsync(async (): Promise<WebAssembly.Module> => {
  const url = locateAssets().core;
  return WebAssembly.compile(await fetchAsset(url)).catch((error: unknown) => {
    if (!(error instanceof WebAssembly.CompileError)) {
      throw wrapError(error, 'LOAD_FAILED', `Cannot load ${url}`);
    }
    throw new EigennoteError(
      'UNSUPPORTED_PLATFORM',
      `Cannot compile ${url}. It needs WebAssembly with SIMD and exceptions (Chrome 115, ` +
        `Firefox 115, Safari 16.4, Node 26), and 'wasm-unsafe-eval' in any content security ` +
        `policy: ${error.message}`,
    );
  });
});
