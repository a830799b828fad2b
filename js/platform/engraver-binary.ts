// Loads score.wasm for the synchronous writers: toMusicXml, toSheet, toChordChart, quantised toMidi.
import { platform } from '#platform';
import { wrapError } from '../support/errors.js';
import { fetchAsset } from './fetch-asset.js';

let preloadedBinary: Uint8Array<ArrayBuffer> | undefined;

/**
 * A synchronous request bypasses the service worker and fails offline, so the binary is preloaded
 * whenever a service worker has cached it. Pages that have not cached it download nothing.
 */
function registerBinaryUrl(): string {
  const url = new URL('./score.wasm', import.meta.url).href;
  platform.whenCachedOffline?.(url, async () => (preloadedBinary ??= await fetchAsset(url)));
  return url;
}

// Marked pure, so that a bundle without a synchronous writer leaves the preload out.
const binaryUrl = /* @__PURE__ */ registerBinaryUrl();

/**
 * Loads the engraver asynchronously, so that `toMusicXml`, `toSheet`, `toChordChart` and quantised
 * `toMidi` never block on a request. Without it, the first of those calls loads the engraver.
 */
export async function preloadEngraver(): Promise<void> {
  preloadedBinary ??= await fetchAsset(binaryUrl);
}

/** Returns the bytes of score.wasm, with a blocking read unless they were preloaded. */
export function readEngraverBinary(): Uint8Array<ArrayBuffer> {
  try {
    return preloadedBinary ?? platform.readAssetSync(binaryUrl);
  } catch (error) {
    throw wrapError(error, 'LOAD_FAILED', 'Cannot load score.wasm');
  }
}
