import type { AudioBufferLike, Samples } from '../model/types.js';
import { EigennoteError } from '../support/errors.js';
import { formatValue } from '../support/options.js';

/** Unlike `instanceof`, this also recognises values from another frame or VM context. */
export function hasTypeTag(typeName: string, value: unknown): boolean {
  return Object.prototype.toString.call(value) === `[object ${typeName}]`;
}

/** Validates a caller's mono or multichannel `samples`, and returns one array per channel. */
export function toChannels(samples: Samples['samples']): Float32Array[] {
  const isMultichannel = Array.isArray(samples) && typeof samples[0] !== 'number';
  const channels = isMultichannel ? samples : [samples as Float32Array];
  const invalidIndex = channels.findIndex((channel) => !hasTypeTag('Float32Array', channel));
  if (invalidIndex >= 0 || channels.length === 0) {
    const actual = formatValue(channels[invalidIndex] ?? samples);
    const message = `Samples must be a Float32Array or one for each channel, not ${actual}.`;
    throw new EigennoteError('BAD_AUDIO', message);
  }
  const lengths = channels.map((channel) => channel.length);
  if (new Set(lengths).size > 1) {
    throw new EigennoteError('BAD_AUDIO', `The channels differ in length: ${lengths.join(', ')}.`);
  }
  return channels;
}

/** Checks that `sampleRate` is a 32-bit integer. The core checks its range. */
export function checkSampleRate(sampleRate: unknown): void {
  if (sampleRate === (Number(sampleRate) | 0)) return;
  const message = `"sampleRate" must be a whole number of Hz, not ${formatValue(sampleRate)}.`;
  throw new EigennoteError('BAD_AUDIO', message);
}

export function fromAudioBuffer(buffer: AudioBufferLike): Samples {
  const samples = Array.from({ length: buffer.numberOfChannels }, (_, channel) =>
    buffer.getChannelData(channel),
  );
  return { samples, sampleRate: buffer.sampleRate };
}
