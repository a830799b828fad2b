import type createExtras from '#extras';
import type { MainModule } from '#extras';
import { importAsset } from '../platform/import-asset.js';
import { fetchAsset } from '../platform/fetch-asset.js';
import { rethrowAs } from '../support/errors.js';
import { memoizeAsync } from '../support/memoize.js';
import type { JobContext } from './job-context.js';
import { instantiateModule } from './load-core.js';

/** Creates a new instance of extras.wasm, which has all that a plain transcription does not need. */
export async function instantiateExtras({ assets }: JobContext): Promise<MainModule> {
  const [glue, bytes] = await Promise.all([
    importAsset<{ default: typeof createExtras }>(assets.extrasGlue),
    fetchAsset(assets.extras),
  ]);
  return WebAssembly.compile(bytes)
    .then((module) => instantiateModule(glue.default, module))
    .catch(rethrowAs('LOAD_FAILED', `Cannot start ${assets.extras}`));
}

/** Returns this thread's shared instance of extras.wasm. */
export const loadExtras = /* @__PURE__ */ memoizeAsync(instantiateExtras);
