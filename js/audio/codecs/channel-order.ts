import type { DecodeResult } from './packet-decoder.js';

/**
 * By channel count, the Vorbis channel (Vorbis I specification, section 4.3.9) at each position of
 * WAV's order: front left, front right, centre, LFE, rear, side. The two agree for 1, 2 and 4
 * channels, and no order is defined for more than 8.
 */
const VORBIS_CHANNEL_INDICES: Record<number, number[]> = {
  3: [0, 2, 1],
  5: [0, 2, 1, 3, 4],
  6: [0, 2, 1, 5, 3, 4],
  7: [0, 2, 1, 6, 5, 3, 4],
  8: [0, 2, 1, 7, 5, 6, 3, 4],
};

/** Converts from Vorbis's channel order to WAV's, which all other codecs output. */
export function reorderVorbisChannels(result: DecodeResult): DecodeResult {
  const { channelData } = result;
  const indices = VORBIS_CHANNEL_INDICES[channelData.length];
  if (!indices) return result;
  return { ...result, channelData: indices.map((index) => channelData[index] as Float32Array) };
}
