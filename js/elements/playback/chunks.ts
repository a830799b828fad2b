import type { DecodedAudio } from 'eigennote';
import type { PlaybackRange, Segment } from './playback-range.js';

/** A loop up to this length is decoded once. A longer one is decoded on every iteration. */
const MAX_CACHED_LOOP_SECONDS = 8;

/** A buffer to play for `seconds`, starting `elapsed` seconds into a `PlaybackRange`. */
export interface PlaybackChunk {
  buffer: AudioBuffer;
  elapsed: number;
  seconds: number;
}

/** Yields the chunks of one segment, with `elapsed` relative to the segment's start. */
async function* decodeSegment(
  audio: DecodedAudio,
  { start, end }: Segment,
): AsyncGenerator<PlaybackChunk> {
  let lastSamples: number[] | undefined;
  for await (const { samples, sampleRate, offset } of audio.chunks(start)) {
    // Consecutive buffers overlap by one sample, which the earlier one contains but does not play.
    // The browser needs it for interpolation when the rate or speed differs.
    const overlap = lastSamples ? 1 : 0;
    const length = (samples[0]?.length ?? 0) + overlap;
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: samples.length });
    samples.forEach((channel, index) => {
      const channelData = buffer.getChannelData(index);
      channelData[0] = lastSamples?.[index] ?? 0;
      channelData.set(channel, overlap);
    });
    lastSamples = samples.map((channel) => channel.at(-1) ?? 0);
    const elapsed = (offset - overlap - Math.round(start * sampleRate)) / sampleRate;
    const [seconds, remainingSeconds] = [(length - 1) / sampleRate, end - start - elapsed];
    yield { buffer, elapsed, seconds: Math.min(seconds, remainingSeconds) };
    if (remainingSeconds <= seconds) return;
  }
}

/** Yields the chunks of `audio` in the order of `range`, decoding lazily. */
export async function* streamChunks(
  audio: DecodedAudio,
  range: PlaybackRange,
): AsyncGenerator<PlaybackChunk, void> {
  let cachedChunks: PlaybackChunk[] | undefined;
  for (const segment of range.iterateSegments()) {
    const isLoopIteration = range.isLoopIteration(segment);
    const chunks: PlaybackChunk[] = [];
    let isEmpty = true;
    for await (const chunk of cachedChunks ?? decodeSegment(audio, segment)) {
      if (isLoopIteration && segment.end - segment.start <= MAX_CACHED_LOOP_SECONDS)
        chunks.push(chunk);
      isEmpty = false;
      yield { ...chunk, elapsed: segment.elapsed + chunk.elapsed };
    }
    if (isLoopIteration && isEmpty) return;
    if (chunks.length > 0) cachedChunks = chunks;
  }
}
