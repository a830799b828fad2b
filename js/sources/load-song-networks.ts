import type { NetworkContext, SongNetworks } from '#extras';
import { fetchAsset } from '../platform/fetch-asset.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { memoizeAsync } from '../support/memoize.js';

/** Returns this thread's instance of the drum, f0, timbre and mask networks. */
export const loadSongNetworks = /* @__PURE__ */ memoizeAsync(
  async (context: JobContext): Promise<SongNetworks> => {
    const [extras, file] = await Promise.all([
      loadExtras(context),
      fetchAsset(context.assets.songs),
    ]);
    return new extras.SongNetworks(file);
  },
);

/** A job that returns the seconds of audio that the networks need on each side of a frame. */
export async function getNetworkContext(
  context: JobContext,
  sampleRate: number,
): Promise<NetworkContext> {
  return (await loadSongNetworks(context)).getContext(sampleRate);
}
