import { locateAssets } from '../platform/assets.js';
import { importAsset } from '../platform/import-asset.js';
import { compileCore } from './compile-core.js';
import { loadStreamingCore, type Core, type CoreFactory } from './load-core.js';

/**
 * Returns the instance of core.wasm for a streaming API that runs on the caller's thread. The glue
 * is imported here, so that the default download has only the worker's copy of it.
 */
export async function loadCallerCore(): Promise<Core> {
  const glue = await importAsset<{ default: CoreFactory }>(locateAssets().coreGlue);
  return loadStreamingCore(glue.default, compileCore);
}
