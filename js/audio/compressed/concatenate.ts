import type { Recording, Resampler, ResamplerClass } from '../recording.js';
import { generateSilence } from './decode-stream.js';

function countSamples(recording: Recording, sampleRate: number): number {
  return Math.round(recording.durationSeconds * sampleRate);
}

/** Yields `recording` converted to `sampleRate`, from `startSample` (at that rate) on. */
async function* readResampled(
  recording: Recording,
  sampleRate: number,
  startSample: number,
  Resampler: ResamplerClass,
): AsyncIterable<Float32Array[]> {
  // The two sample grids coincide at each whole second, so a filter that starts there is in phase.
  const startSecond = Math.max(0, Math.floor(startSample / sampleRate) - 1);
  const rates = { from: recording.sampleRate, to: sampleRate };
  const resamplers = Array.from({ length: recording.channelCount }, () => new Resampler(rates));
  const endSample = countSamples(recording, sampleRate);
  let nextSample = startSecond * sampleRate;
  const clipToRange = (channels: Float32Array[]): Float32Array[] => {
    const chunkStart = nextSample;
    nextSample += channels[0]?.length ?? 0;
    return channels.map((samples) =>
      samples.subarray(Math.max(0, startSample - chunkStart), Math.max(0, endSample - chunkStart)),
    );
  };
  try {
    for await (const channels of recording.readChunks(startSecond * recording.sampleRate)) {
      yield clipToRange(
        channels.map((samples, channel) => (resamplers[channel] as Resampler).push(samples)),
      );
    }
    yield clipToRange(resamplers.map((resampler) => resampler.flush()));
    yield* generateSilence(endSample - Math.max(startSample, nextSample), recording.channelCount);
  } finally {
    for (const resampler of resamplers) resampler.delete();
  }
}

/** Copies mono to all `channelCount` channels, and pads any other layout with silent channels. */
function upmixChannels(channels: Float32Array[], channelCount: number): Float32Array[] {
  const [first = new Float32Array()] = channels;
  return Array.from(
    { length: channelCount },
    (_, channel) =>
      channels[channel] ?? (channels.length === 1 ? first : new Float32Array(first.length)),
  );
}

/** Plays `recordings` in sequence, at their maximum sample rate and channel count. */
export function concatenateRecordings(
  recordings: Recording[],
  Resampler: ResamplerClass,
): Recording {
  const sampleRate = recordings.reduce((max, next) => Math.max(max, next.sampleRate), 0);
  const channelCount = recordings.reduce((max, next) => Math.max(max, next.channelCount), 0);
  const totalSamples = recordings.reduce((sum, next) => sum + countSamples(next, sampleRate), 0);
  return {
    sampleRate,
    channelCount,
    durationSeconds: totalSamples / sampleRate,
    get warnings() {
      return new Set(recordings.flatMap(({ warnings }) => [...warnings]));
    },
    async *readChunks(startSample = 0) {
      let samplesToSkip = startSample;
      for (const recording of recordings) {
        const [start, sampleCount] = [samplesToSkip, countSamples(recording, sampleRate)];
        samplesToSkip = Math.max(0, samplesToSkip - sampleCount);
        if (start >= sampleCount) continue;
        const chunks =
          recording.sampleRate === sampleRate
            ? recording.readChunks(start)
            : readResampled(recording, sampleRate, start, Resampler);
        for await (const channels of chunks) {
          if (channels[0]?.length) yield upmixChannels(channels, channelCount);
        }
      }
    },
  };
}
