import type { PacketIndex } from './packet-index.js';

/** Decoded audio, as a worker reads it. */
export interface Recording {
  sampleRate: number;
  channelCount: number;
  durationSeconds: number;
  /** Complete only after `readChunks` has been read to its end. */
  readonly warnings: Set<string>;
  /** For a compressed file. Stored in the input's metadata, it saves later jobs from rebuilding it. */
  packetIndex?: PacketIndex;
  /**
   * Yields one array per channel from `startSample` on. It can be called repeatedly, and a sample's
   * value does not depend on `startSample`. Each chunk may be overwritten by the next.
   */
  readChunks(startSample?: number): AsyncIterable<Float32Array[]>;
}

/** Returns a view of the samples [start, end) of `recording`, which stops decoding at `end`. */
export function sliceRecording(recording: Recording, start: number, end: number): Recording {
  const { sampleRate, channelCount } = recording;
  return {
    sampleRate,
    channelCount,
    durationSeconds: (end - start) / sampleRate,
    get warnings() {
      return recording.warnings;
    },
    async *readChunks(startSample = 0) {
      let remainingCount = end - start - startSample;
      if (remainingCount <= 0) return;
      for await (const channels of recording.readChunks(start + startSample)) {
        yield channels.map((samples) => samples.subarray(0, remainingCount));
        remainingCount -= channels[0]?.length ?? 0;
        if (remainingCount <= 0) return;
      }
    },
  };
}

/** The core's streaming resampler, for one channel. */
export interface Resampler {
  push(samples: Float32Array): Float32Array;
  flush(): Float32Array;
  delete(): void;
}

/** `from` and `to` are sample rates in Hz. */
export type ResamplerClass = new (rates: { from: number; to: number }) => Resampler;
